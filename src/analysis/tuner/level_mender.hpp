#pragma once

#include "analysis/solver/leg.hpp"
#include "analysis/tuner/level_tuner.hpp"

/// Finds a script that a level lacks, and tunes it. With no win found, the level stays as it is and its one
/// note says so.
namespace echoes::analysis {

struct RouteRequest {
  /// `MustTake` is for `ember_solution`, and any other for `solution` and its par.
  content::EmberRule ember = content::EmberRule::MustLeave;
  /// The casts to try for first.
  int casts = content::kAnyCasts;
  /// Any legs of the level, to begin from.
  std::vector<Leg> known;
};
Job<TunedLevel> findRoute(content::LevelFile file, RouteRequest request);

/// For a room's number. It tunes the room's script if that wins, and else searches, first for a win with
/// `casts`. Once every room has a script, they become the `solution`, unless that clears with as many casts.
Job<TunedLevel> mendRoom(content::LevelFile file, int number, int casts);

}  // namespace echoes::analysis
