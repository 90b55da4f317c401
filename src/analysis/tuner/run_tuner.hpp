#pragma once

#include <vector>

#include "analysis/tuner/tuner.hpp"

namespace echoes::analysis {

struct TunedRun {
  Tuned whole;
  /// If it was rewritten room by room: the script of each, which wins it from a fresh world.
  std::vector<Tuned> rooms;
  /// It goes through several rooms, so the audit judges their scripts and not this one.
  bool crossesRooms = false;

  /// A script for the ember is judged whole.
  [[nodiscard]] bool fair() const;
};

/// As `tune`, for a run that may light waystones on its way. Bare keys are rewritten room by room, each with
/// the whole `effort`, and the rooms are joined with a `respawn` only where they cannot be played straight
/// on.
Job<std::optional<TunedRun>> tuneRun(const Level& level, Room room, Script script,
                                     Effort effort = kTuningSteps);

}  // namespace echoes::analysis
