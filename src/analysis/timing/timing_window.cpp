#include "analysis/timing/timing_window.hpp"

#include <fmt/core.h>

namespace echoes::analysis {

std::string printWidth(const TimingWindow& window) {
  const char* steps = window.width() == 1 ? "step" : "steps";
  return fmt::format("{}{} {}", window.width(), window.open() ? "+" : "",
                     window.measure == TimingUnit::Pixels ? "px" : steps);
}

std::string printStrip(const TimingWindow& window) {
  const auto beyond = [](const TimingWindow::Edge& edge, const char* onward) {
    if (edge.closed) return "...";
    return edge.open ? onward : "";
  };
  return beyond(window.below, "<") + std::string(-window.below.change, '#') + '|' +
         std::string(window.above.change, '#') + beyond(window.above, ">");
}

std::string lineNamed(const content::ScriptLine& line, int index) {
  return fmt::format("line {}", line.sourceLine > 0 ? line.sourceLine : index + 1);
}

}  // namespace echoes::analysis
