#pragma once

#include <set>
#include <vector>

#include "analysis/audit/audit_input.hpp"

/// Each check is a question that depends on no other's answer, so they may be asked in any order or
/// all at once. The survey and the stretch must outlive the work.
namespace echoes::analysis {

/// Every script of the file does what its key says.
base::Job<Findings> checkSolutions(const AuditInput& input);

/// No search finds a win under par.
base::Job<Findings> checkShortcuts(const AuditInput& input, const Stretch& stretch);

/// Running at the goal and pressing `cast` blindly never wins.
base::Job<Findings> checkMashing(const AuditInput& input, const Stretch& room);

/// Tiles that are taken away together: a shrine, a veil, or one letter's plates or doors.
struct TileGroup {
  world::Tile tile = world::Tile::Empty;
  std::vector<world::Cell> cells;
  /// For each of its tiles, the room whose script passes nearest.
  std::set<int> rooms;
};
[[nodiscard]] std::vector<TileGroup> partsOf(const AuditInput& input);

/// The level is a different puzzle without this part.
base::Job<Findings> checkMatters(const AuditInput& input, TileGroup part);

/// The level can be cleared from this waystone.
base::Job<Findings> checkWaystone(const AuditInput& input, world::Cell waystone);

/// Each decision, changed alone, wins over a fair range.
base::Job<Findings> checkSlack(const AuditInput& input, const Stretch& room);
base::Job<Findings> checkEmberSlack(const AuditInput& input);

/// With every decision off at once, most tries win.
base::Job<Findings> checkUnsteadyHand(const AuditInput& input, const Stretch& room);

/// Notes only: how the solution wins, and how the solver does at par and with a cast to spare.
base::Job<Findings> tellStories(const AuditInput& input, const Stretch& room);

/// Adds a win's script, path and story to a finding.
void showWin(Finding& finding, const world::Level& level, const Task& task, const Route& route);

/// A finding as a list of one.
[[nodiscard]] inline Findings only(Finding finding) { return {std::move(finding)}; }

}  // namespace echoes::analysis
