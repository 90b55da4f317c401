#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/options.hpp"
#include "analysis/timing/playback.hpp"
#include "base/job.hpp"
#include "content/level/level_file.hpp"

namespace echoes::analysis {

/// A room, or the whole level, as the checks see it.
struct Stretch {
  /// Counted from 1; 0 for the whole level.
  int room = 0;
  /// Its `maxCasts` is the par.
  Task task;
  /// A script that wins it from a fresh world, if one is known.
  std::optional<content::Script> script;
  /// The script is the level maker's own, so it is fair to measure its slack.
  bool written = false;

  [[nodiscard]] int par() const { return task.maxCasts; }
  [[nodiscard]] Task withCasts(int casts) const {
    Task other = task;
    other.maxCasts = casts;
    return other;
  }
};

/// What every check needs to know about a level. It never changes once made.
struct AuditInput {
  content::LevelFile file;
  world::Level level;
  AuditOptions options;
  /// Its script is the solution; failing that, the room solutions joined, or what the solver found.
  Stretch whole;
  /// Those whose par is known, in order. With no win known, the later ones are missing.
  std::vector<Stretch> rooms;
  /// The room in which the ember solution takes the ember, with the casts that it spends there.
  std::optional<Stretch> ember;
  /// The steps spent looking for a win, where the file gives none.
  Effort searched = 0;

  /// A stretch with any number of casts.
  [[nodiscard]] Course courseOf(const Stretch& stretch) const {
    return {&level, stretch.withCasts(kAnyCasts)};
  }
  [[nodiscard]] Course emberCourse() const {
    return {&level, {level.start(), kAnyCasts, std::nullopt, true}};
  }

  /// Makes a win of one room into a win of the level, with the other rooms' scripts and a `respawn` at
  /// each waystone. It leaves out the rooms that have no script.
  [[nodiscard]] content::Script throughLevel(const Stretch& stretch, const Route& route) const;
};

base::Job<AuditInput> auditInputOf(content::LevelFile file, AuditOptions options);

}  // namespace echoes::analysis
