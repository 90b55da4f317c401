#pragma once

#include <functional>
#include <limits>

#include "analysis/route.hpp"

namespace echoes::analysis {

inline constexpr Effort kFullShortening = std::numeric_limits<Effort>::max();

/// Given the best route so far, says whether to go on.
using KeepShortening = std::function<bool(const Route&)>;

/// Edits a route that wins the room, at random, and keeps each edit that still wins with fewer casts, steps
/// or changes of keys. It ends when edits have stopped helping, or after about `effort` steps.
Job<Route> shorten(const Level& level, Room room, Route route, Effort effort = kFullShortening,
                   KeepShortening keepShortening = nullptr);

}  // namespace echoes::analysis
