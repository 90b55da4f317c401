#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/report.hpp"

namespace echoes::analysis {

/// The steps searched for a shortcut in each room. Every other search takes a share of the same figure.
inline constexpr Effort kQuickSteps = 1'500'000;
inline constexpr Effort kDeepSteps = 200'000'000;
/// The seeds among which a long search shares its steps.
inline constexpr int kAuditSeeds = 3;

struct AuditOptions {
  /// Searches far longer for what is not proved.
  bool deep = false;
  /// In place of `kQuickSteps` or `kDeepSteps`.
  std::optional<Effort> steps;
  Checks checks = kAllChecks;
  /// Only this room, counted from 1; 0 for every room and the level as a whole.
  int room = 0;
  /// 0 for a level in no act. Act one teaches, whether its levels say so or not.
  int act = 0;
  Seed seed = 1;

  [[nodiscard]] Effort budget() const { return steps.value_or(deep ? kDeepSteps : kQuickSteps); }
};

/// What every check needs to know about a level. It never changes once made. Each of its rooms has a par and
/// allows any number of casts, and a room's solution, if it has one, wins it from a fresh world.
struct AuditInput {
  content::LevelFile file;
  Level level;
  AuditOptions options;
  /// Its solution is the file's; failing that, the room solutions joined, or what the solver found.
  Room whole;
  /// In order. With no win known, the later ones are missing.
  std::vector<Room> rooms;
  /// The room in which the ember solution takes the ember. Its par is the casts spent there.
  std::optional<Room> ember;
  /// The steps spent looking for a win, where the file gives none.
  Effort searched = 0;
  /// Where none is found: whether that is proved, and how near to the goal anything got.
  bool unwinnable = false;
  std::optional<world::Cell> nearest;
  /// Why the level is too large to audit, if it is. Nothing has been played then, and it has no rooms.
  std::optional<std::string> refusal;

  /// What the ember solution must win.
  [[nodiscard]] Room wholeWithEmber() const {
    return {.start = level.start(), .ember = content::EmberRule::MustTake};
  }
  /// No one room was chosen, and a win of the level is known.
  [[nodiscard]] bool asksOfWholeLevel() const { return options.room == 0 && whole.solution; }
  /// For a level with no `solution`, of which no win is known.
  [[nodiscard]] std::string whyNoWin() const;
  /// Its solution is the level maker's own, so it is fair to measure its slack.
  [[nodiscard]] bool isWritten(const Room& room) const;

  /// Makes a win of one room into a win of the level, with the other rooms' solutions and a `respawn` at
  /// each waystone. It leaves out the rooms that have none.
  [[nodiscard]] Script throughLevel(const Room& won, const Route& route) const;
};

Job<AuditInput> auditInputOf(content::LevelFile file, AuditOptions options);

/// The lines that a room's solution plays, with the last cut short so that they stop where the run did.
[[nodiscard]] Script linesPlayed(const Level& level, const Room& room);

[[nodiscard]] inline Room atPar(const Room& room) { return room.withMaxCasts(*room.par); }
[[nodiscard]] inline Room underPar(const Room& room) { return room.withMaxCasts(*room.par - 1); }

}  // namespace echoes::analysis
