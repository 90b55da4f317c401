#pragma once

#include <optional>

#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {

/// The steps spent on one rewriting of a run of bare keys: a second or two. It makes up to four.
inline constexpr Effort kTuningSteps = 60'000'000;

/// How easy a script is to play.
struct Ease {
  std::optional<TimingWindow> tightest;
  /// Out of `kUnsteadyTries`.
  int steadyWins = 0;

  /// It passes the slack check and, unless it is for the ember, the unsteady hand.
  [[nodiscard]] bool fair(bool ember) const;
};

struct Tuned {
  Script script;
  bool ember = false;
  Ease before;
  Ease after;
};

/// Moves a script's numbers to the middle of their windows. A recorded or solved run, which has no
/// `until` line, is first rewritten as a person would play it. The result wins with no more casts, and
/// takes the ember only if the script did. Nothing if the script does not win.
///
///     tune(level, Room::whole(level), script).finish()
Job<std::optional<Tuned>> tune(const Level& level, Room room, Script script, Effort effort = kTuningSteps);

}  // namespace echoes::analysis
