#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/audit/check_table.hpp"
#include "analysis/solver/solver.hpp"
#include "analysis/story/story.hpp"
#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {

/// From best to worst. The last two keep a level from passing.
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
  std::optional<Script> script;
  /// The player's feet on each step of the run that it is about.
  std::vector<world::Point> path;
  /// It is about the ember solution.
  bool ember = false;
  /// Slack: one for each decision.
  std::vector<TimingWindow> windows;
  /// Slack: the window of a jump that the script hides, in pixels.
  std::optional<int> tightJump;
  /// Unsteady hand: the wins, out of `kUnsteadyTries`.
  std::optional<int> steadyWins;
  /// Shortcuts: the steps searched under par, and where they went.
  Effort searched = 0;
  std::vector<Visit> visits;
  /// The `must_lose` script that it is about, counted from 1.
  std::optional<int> mustLose;
  /// What it says of wins is certain, and does not rest on a search that found none.
  bool proved = false;

  /// Whether it keeps the level from passing.
  [[nodiscard]] bool fails() const { return verdict >= Verdict::NotKnown; }
  bool operator==(const Finding&) const = default;
};

/// A finding as a list of one.
[[nodiscard]] inline Findings only(Finding finding) { return {std::move(finding)}; }

/// All that an audit found out about one level.
struct Report {
  std::string id;
  std::string name;
  /// The level's own, or else that of the best win known.
  int par = 0;
  int rooms = 0;
  /// In the order of the checks, and then of the rooms.
  Findings findings;
  /// The steps played by all the checks together.
  Effort simulated = 0;
  /// Of the solution, or else of the best win known.
  Story story;

  [[nodiscard]] bool passed() const;
  /// Such as "25 px": of all the rooms' decisions and hidden jumps. The ember's do not count.
  [[nodiscard]] std::optional<std::string> tightest() const;
  /// The fewest wins of the unsteady hand in any room, in percent.
  [[nodiscard]] std::optional<int> steadyPercent() const;
  /// The steps searched for shortcuts.
  [[nodiscard]] Effort searched() const;
  /// No keys at all clear the level under par.
  [[nodiscard]] bool parIsProved() const;
  /// The rooms of which that is so.
  [[nodiscard]] int roomsProved() const;

  bool operator==(const Report&) const = default;
};

/// How much of a report is put into words.
enum class Detail : std::uint8_t {
  Faults,  ///< only what keeps the level from passing
  Usual,   ///< every finding, with the strips of the windows that have an edge
  Everything,
};

// The rest is for the command line.

/// "latch: passed (par 1; tightest 25 px; unsteady 100%; par proved)".
[[nodiscard]] std::string printSummary(const Report& report);
/// The findings and then the summary. Every line ends in a newline.
[[nodiscard]] std::string printReport(const Report& report, Detail detail);
/// A Markdown table with a row for each level.
[[nodiscard]] std::string printTable(std::span<const Report> reports);

}  // namespace echoes::analysis
