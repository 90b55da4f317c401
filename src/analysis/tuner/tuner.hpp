#pragma once

#include <optional>

#include "analysis/timing/tight_jumps.hpp"
#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {

/// The steps spent on one rewriting of a room's script. One that is still unfair gets up to ten.
inline constexpr Effort kTuningSteps = 38'000'000;

/// How easy a script is to play.
struct Ease {
  std::optional<TimingWindow> tightest;
  /// The first that it makes, whether it hides that or not.
  std::optional<TightJump> tightJump;
  /// Out of `kUnsteadyTries`.
  int steadyWins = 0;

  /// It passes the slack check and, unless it is for the ember, the unsteady hand.
  [[nodiscard]] bool fair(bool ember) const;
};

Job<Ease> easeOf(const Level& level, const Room& room, const Script& script);

struct Tuned {
  Script script;
  bool ember = false;
  Ease before;
  Ease after;

  [[nodiscard]] bool fair() const { return after.fair(ember); }
};

/// It has no `until` line: a recording, or a solver's route.
[[nodiscard]] bool isBareKeys(const Script& script);

struct Tuning {
  /// With none, a script only has its numbers moved.
  Effort effort = kTuningSteps;
  /// It was not written by a person, whatever its lines look like.
  bool machineMade = false;
};

/// Moves a script's numbers to the middle of their windows. Bare keys are first rewritten as a person would
/// play them, and so is a script that stays unfair. A fair one only loses its detours. The result wins with
/// no more casts, and takes the ember only if the script did. Nothing if the script does not win.
///
///     tune(level, Room::whole(level), script).finish()
Job<std::optional<Tuned>> tune(const Level& level, Room room, Script script, Tuning tuning = {});

/// A win by the solver, shortened, as bare keys. Nothing if it finds none in so many steps.
Job<std::optional<Script>> solvedRun(const Level& level, Room room, Effort effort, Seed seed);

}  // namespace echoes::analysis
