#include "analysis/timing/timing_window.hpp"

#include <algorithm>
#include <utility>

#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

/// Every try branches from `before`, so the lines before this one are played only once.
Job<TimingWindow> sweepNumber(const ScriptPlayer& before, const Script& script, int index, int enough) {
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

/// The steps that a line takes, if it ends on a place that is passed in a hurry and the run goes on.
std::optional<world::Steps> lengthIfHurried(ScriptPlayer run, const ScriptLine& line, int index) {
  if (measureOf(line) != TimingUnit::Pixels) return std::nullopt;
  bool hurried = false;
  world::Steps length = 0;
  world::Point feet = run.world().player.feet;
  for (world::Events events; run.advance(events); feet = run.world().player.feet) {
    if (run.cursor().line() > index) return hurried ? std::optional(length) : std::nullopt;
    hurried = isPassedInAHurry(line, feet, run.world().player.feet);
    length = run.cursor().stepsInLine();
  }
  return std::nullopt;
}

Job<TimingWindow> sweepFrom(const ScriptPlayer& before, const Script& script, int index, int enough) {
  TimingWindow window = co_await sweepNumber(before, script, index, enough);
  const std::optional<world::Steps> length = lengthIfHurried(before, window.line, index);
  if (!length) co_return window;
  Script timed = script;
  timed.lines[index] = ScriptLine::holdFor(window.line.keys, *length);
  const TimingWindow inSteps = co_await sweepNumber(before, timed, index, stepsToRun(kFairWidth));
  if (inSteps.width() < stepsToRun(kFairWidth)) window.lasts = inSteps.width();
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
      windows, {}, [](const TimingWindow& window) { return std::pair(window.open(), window.slack()); });
  return tightest == windows.end() ? nullptr : &*tightest;
}

std::string printWidth(const TimingWindow& window) {
  if (window.measure == TimingUnit::Pixels) {
    const bool open = window.below.open || window.above.open;
    const std::string pixels = tr(open ? msg("{count}+ px") : msg("{count} px"), {{"count", window.width()}});
    // Translators: such as "40 px in 8 steps".
    return window.lasts
               ? tr("{pixels} in {steps}", {{"pixels", pixels}, {"steps", exactSteps(*window.lasts)}})
               : pixels;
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
