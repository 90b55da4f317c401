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

/// Plays a script `tries` times with every decision a little off, the same way each time it is asked.
base::Job<std::vector<FailedTry>> playUnsteadily(const world::Level& level, const Room& room,
                                                 const content::Script& script, int tries);

/// The script as that try played it.
[[nodiscard]] content::Script scriptOf(const FailedTry& failed, content::Script written);

}  // namespace echoes::analysis
