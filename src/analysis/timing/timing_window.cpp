#include "analysis/timing/timing_window.hpp"

#include <algorithm>
#include <utility>

#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

/// Every try branches from `before`, so the lines before this one are played only once.
Job<TimingWindow> sweepFrom(const ScriptPlayer& before, const Script& script, int index, int enough) {
  const ScriptLine written = script.lines[index];
  TimingWindow window{index, written, *measureOf(written)};
  ScriptPlayer after = before;
  const bool goesOn = after.advanceToLine(index + 1);
  window.at = world::cellOfFeet(after.world().player.feet);
  const int least = leastChange(written);
  window.below.open = least < 0;
  window.above.open = true;
  // The run is won before this line ends, so ending it later changes nothing.
  const bool laterIsSame = !goesOn && window.measure != TimingUnit::Pixels;

  Script edited = script;
  while (window.open() && window.width() < enough) {
    const bool upward =
        window.above.open && (!window.below.open || window.above.change <= -window.below.change);
    TimingWindow::Edge& edge = upward ? window.above : window.below;
    const int change = edge.change + (upward ? 1 : -1);
    if (!upward || !laterIsSame) {
      edited.lines[index] = changedBy(written, change);
      ScriptPlayer attempt = before;
      attempt.follow(edited);
      co_yield attempt.finish();
      edge.closed = !attempt.won();
    }
    if (!edge.closed) edge.change = change;
    edge.open = !edge.closed && change > least;
  }
  co_return window;
}

}  // namespace

Job<std::vector<TimingWindow>> sweepAll(const Level& level, const Room& room, const Script& script,
                                        int enough) {
  std::vector<TimingWindow> windows;
  ScriptPlayer before(level, room, script);
  for (int index = 0; index < std::ssize(script.lines) && before.advanceToLine(index); ++index) {
    if (!measureOf(script.lines[index])) continue;
    TimingWindow window = co_await sweepFrom(before, script, index, enough);
    windows.push_back(std::move(window));
  }
  co_return windows;
}

Job<TimingWindow> sweepLine(const Level& level, const Room& room, const Script& script, int index,
                            int enough) {
  ScriptPlayer before(level, room, script);
  before.advanceToLine(index);
  co_yield before.cursor().steps();
  co_return co_await sweepFrom(before, script, index, enough);
}

const TimingWindow* tightestOf(const std::vector<TimingWindow>& windows) {
  const auto tightest = std::ranges::min_element(
      windows, {}, [](const TimingWindow& window) { return std::pair(window.open(), window.width()); });
  return tightest == windows.end() ? nullptr : &*tightest;
}

std::string printWidth(const TimingWindow& window) {
  if (window.measure == TimingUnit::Pixels) {
    return tr(window.open() ? msg("{count}+ px") : msg("{count} px"), {{"count", window.width()}});
  }
  return window.open() ? trn("{count}+ step", "{count}+ steps", window.width()) : exactSteps(window.width());
}

std::string printStrip(const TimingWindow& window) {
  const auto beyond = [](const TimingWindow::Edge& edge, const char* onward) {
    if (edge.closed) return "...";
    return edge.open ? onward : "";
  };
  return beyond(window.below, "<") + std::string(-window.below.change, '#') + '|' +
         std::string(window.above.change, '#') + beyond(window.above, ">");
}

}  // namespace echoes::analysis
