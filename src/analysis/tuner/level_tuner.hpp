#pragma once

#include <string>
#include <vector>

#include "analysis/tuner/run_tuner.hpp"

namespace echoes::analysis {

/// How it went with one script.
struct TuningNote {
  /// "solution", "ember_solution" or "room 2".
  std::string name;
  /// One line, in the language in use.
  std::string text;
  bool wins = false;
  /// It passes `slack` and `unsteady`.
  bool fair = false;
};

struct TunedLevel {
  /// With the tuned scripts, and with the solution's casts for par if it had none or a higher one.
  content::LevelFile file;
  std::vector<TuningNote> notes;
};

/// Which of a level's scripts to tune.
struct TuningRequest {
  enum class Scope : std::uint8_t {
    Everything,
    /// `solution`, and a script for each room that has no fair one.
    Solution,
    Ember,
    OneRoom,
  };

  Scope scope = Scope::Everything;
  /// For `Scope::OneRoom`, counted from 1.
  int room = 0;
  /// In place of `kTuningSteps`, and of the steps searched for a missing win.
  std::optional<Effort> steps;
  Seed seed = 1;
};

/// A missing solution, of the level or of a room, is solved first. A script that does not win, or is too long
/// to tune, stays as it is.
Job<TunedLevel> tuneLevel(content::LevelFile file, TuningRequest request);

/// Tunes one script, and adds a note of it.
Job<std::optional<TunedRun>> tuneAndTell(const Level& level, Room room, Script script, Effort effort,
                                         std::string name, std::vector<TuningNote>& notes);

}  // namespace echoes::analysis
