#pragma once

#include <vector>

#include "analysis/route.hpp"

namespace echoes::analysis {

inline constexpr int kUnsteadyTries = 500;
inline constexpr int kFairUnsteadyWins = kUnsteadyTries * 80 / 100;
inline constexpr world::Steps kUnsteadySteps = 6;
inline constexpr int kUnsteadyPixels = 8;

/// A try that lost.
struct FailedTry {
  /// How far off each line was, in steps or pixels.
  std::vector<int> changes;
  /// The index of the line at which it ended.
  int endedAt = 0;
};

/// How far off each line is on a try, counted from 0.
[[nodiscard]] std::vector<int> wobblesOf(const Script& script, int attempt);

/// Plays a script `tries` times with every decision a little off, the same way each time it is asked.
Job<std::vector<FailedTry>> playUnsteadily(const Level& level, const Room& room, const Script& script,
                                           int tries);

/// The script as that try played it.
[[nodiscard]] Script scriptOf(const FailedTry& failed, Script written);

}  // namespace echoes::analysis
