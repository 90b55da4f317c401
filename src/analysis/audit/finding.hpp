#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/audit/check_table.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {

/// From best to worst. A deep audit does not accept `NotKnown`.
enum class Verdict : std::uint8_t { Passed, Note, NotKnown, Failed };

[[nodiscard]] constexpr Message labelOf(Verdict verdict) {
  constexpr std::array kLabels{msg("a verdict", "passed"), msg("a verdict", "note"),
                               msg("a verdict", "not known"), msg("a verdict", "failed")};
  return kLabels[static_cast<std::size_t>(verdict)];
}
[[nodiscard]] constexpr std::string_view nameOf(Verdict verdict) { return labelOf(verdict).english(); }

/// The answer to one question about a level.
struct Finding {
  Check check = Check::Solutions;
  Verdict verdict = Verdict::Passed;
  /// Counted from 1; 0 for the whole level.
  int room = 0;
  /// One line, in the language in use.
  std::string text;
  /// A line each: the reasons for losses, and the story of a win.
  std::vector<std::string> details;
  /// The tiles that it is about.
  std::vector<world::Cell> cells;
  /// A win that was found. It plays from the level's start, as `must_lose` scripts do.
  std::optional<content::Script> script;
  /// The player's feet on each step of the run that it is about.
  std::vector<world::Point> path;
  /// It is about the ember solution.
  bool ember = false;
  /// Slack: one for each decision.
  std::vector<TimingWindow> windows;
  /// Unsteady hand: the wins, out of `kUnsteadyTries`.
  std::optional<int> steadyWins;
  /// Shortcuts: the steps searched under par, and where they went.
  Effort searched = 0;
  std::vector<Visit> visits;

  bool operator==(const Finding&) const = default;
};

/// A finding as a list of one.
[[nodiscard]] inline Findings only(Finding finding) { return {std::move(finding)}; }

}  // namespace echoes::analysis
