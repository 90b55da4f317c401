#pragma once

#include <set>
#include <vector>

#include "analysis/audit/audit_input.hpp"

/// Each check is a question that depends on no other's answer, so they may be asked in any order or
/// all at once. The survey and the stretch must outlive the work.
namespace echoes::analysis {

/// Every script of the file does what its key says.
base::Work<Findings> checkSolutions(const Survey& survey);

/// No search finds a win under par.
base::Work<Findings> checkShortcuts(const Survey& survey, const Stretch& stretch);

/// Running at the goal and pressing `cast` blindly never wins.
base::Work<Findings> checkMashing(const Survey& survey, const Stretch& room);

/// Tiles that are taken away together: a shrine, a veil, or one letter's plates or doors.
struct Part {
  world::Tile tile = world::Tile::Empty;
  std::vector<world::Cell> cells;
  /// For each of its tiles, the room whose script passes nearest.
  std::set<int> rooms;
};
[[nodiscard]] std::vector<Part> partsOf(const Survey& survey);

/// The level is a different puzzle without this part.
base::Work<Findings> checkMatters(const Survey& survey, Part part);

/// The level can be cleared from this waystone.
base::Work<Findings> checkWaystone(const Survey& survey, world::Cell waystone);

/// Each decision, changed alone, wins over a fair range.
base::Work<Findings> checkSlack(const Survey& survey, const Stretch& room);
base::Work<Findings> checkEmberSlack(const Survey& survey);

/// With every decision off at once, most tries win.
base::Work<Findings> checkUnsteadyHand(const Survey& survey, const Stretch& room);

/// Notes only: how the solution wins, and how the solver does at par and with a cast to spare.
base::Work<Findings> tellStories(const Survey& survey, const Stretch& room);

/// Adds a win's script, path and story to a finding.
void showWin(Finding& finding, const world::Level& level, const Task& task, const Route& route);

/// A finding as a list of one.
[[nodiscard]] inline Findings only(Finding finding) { return {std::move(finding)}; }

}  // namespace echoes::analysis
