#pragma once

#include <limits>

#include "analysis/route.hpp"

namespace echoes::analysis {

inline constexpr int kUnplayable = std::numeric_limits<int>::max();

/// How hard a script is on the fingers: 0 if every decision has room to spare on both sides, and more
/// the nearer each lies to an edge. It probes a few values where a sweep plays them all, so it is cheap
/// enough to steer a search. `kUnplayable` if the script loses, or as soon as it is over `limit`.
base::Job<int> timingCostOf(const world::Level& level, const Room& room, const content::Script& script,
                            int limit = kUnplayable);

}  // namespace echoes::analysis
