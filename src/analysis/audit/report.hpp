#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "analysis/audit/finding.hpp"
#include "analysis/story/story.hpp"

namespace echoes::analysis {

/// All that an audit found out about one level.
struct Report {
  std::string id;
  std::string name;
  bool deep = false;
  /// The level's own, or else that of the best win known.
  int par = 0;
  int rooms = 0;
  /// In the order of the checks, and then of the rooms.
  Findings findings;
  /// The steps played by all the checks together.
  Effort simulated = 0;
  /// Of the solution, or else of the best win known.
  Story story;

  /// Whether this finding keeps the level from passing.
  [[nodiscard]] bool fails(const Finding& finding) const {
    return finding.verdict == Verdict::Failed || (deep && finding.verdict == Verdict::NotKnown);
  }
  [[nodiscard]] bool passed() const;
  /// Of all the rooms' decisions; the ember's do not count.
  [[nodiscard]] std::optional<TimingWindow> tightest() const;
  /// The fewest wins of the unsteady hand in any room, in percent.
  [[nodiscard]] std::optional<int> steadyPercent() const;
  /// The steps searched for shortcuts.
  [[nodiscard]] Effort searched() const;

  bool operator==(const Report&) const = default;
};

/// How much of a report is put into words.
enum class Detail : std::uint8_t {
  Faults,  ///< only what keeps the level from passing
  Usual,   ///< every finding, with the strips of the windows that have an edge
  Everything,
};

// The rest is for the command line.

/// "latch: passed (par 1; tightest 25 px; unsteady 100%; 1.5 million steps searched)".
[[nodiscard]] std::string printSummary(const Report& report);
/// The findings and then the summary. Every line ends in a newline.
[[nodiscard]] std::string printReport(const Report& report, Detail detail);
/// A Markdown table with a row for each level.
[[nodiscard]] std::string printTable(std::span<const Report> reports);

}  // namespace echoes::analysis
