#pragma once

#include <limits>

#include "dev/audit/scripts/playback.hpp"
#include "dev/audit/work.hpp"

namespace echoes::dev {

inline constexpr int kUnplayable = std::numeric_limits<int>::max();

/// How hard a script is on the fingers: 0 if every decision has room to spare on both sides, and more
/// the nearer each lies to an edge. It probes a few values where a sweep plays them all, so it is cheap
/// enough to steer a search. `kUnplayable` if the script loses, or as soon as it is over `limit`.
Work<int> strainOf(Course course, const content::Script& script, int limit = kUnplayable);

}  // namespace echoes::dev
