#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/solver/task.hpp"
#include "analysis/timing/timing_window.hpp"
#include "content/script/script.hpp"

namespace echoes::analysis {

enum class Check : std::uint8_t {
  Solutions,
  Shortcuts,
  Mashing,
  Matters,
  Waystones,
  Slack,
  Unsteady,
  Stories
};
using Checks = base::FlagSet<Check, std::uint8_t>;

inline constexpr auto kCheckNames = std::to_array<std::string_view>(
    {"solutions", "shortcuts", "mashing", "matters", "waystones", "slack", "unsteady", "stories"});
inline constexpr Checks kAllChecks = Checks::fromBits((1U << kCheckNames.size()) - 1);

[[nodiscard]] constexpr std::string_view nameOf(Check check) {
  return kCheckNames[static_cast<std::size_t>(check)];
}

/// From best to worst. A deep audit does not accept `NotKnown`.
enum class Verdict : std::uint8_t { Passed, Note, NotKnown, Failed };

[[nodiscard]] constexpr std::string_view nameOf(Verdict verdict) {
  constexpr std::array<std::string_view, 4> kNames{"passed", "note", "not known", "failed"};
  return kNames[static_cast<std::size_t>(verdict)];
}

/// How many of a search's moves ended in a tile.
struct Visit {
  world::Cell cell;
  std::uint32_t count = 0;

  bool operator==(const Visit&) const = default;
};

/// The answer to one question about a level.
struct Finding {
  Check check = Check::Solutions;
  Verdict verdict = Verdict::Passed;
  /// Counted from 1; 0 for the whole level.
  int room = 0;
  /// One line.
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
using Findings = std::vector<Finding>;

}  // namespace echoes::analysis
