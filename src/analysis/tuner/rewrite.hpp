#pragma once

#include "analysis/route.hpp"

namespace echoes::analysis {

/// Turns a winning run of bare keys into a script as a person plays: go to a place, wait, react.
/// It searches for about `effort` steps, and what it returns always wins.
base::Job<content::Script> rewriteAsPlayed(const world::Level& level, const Room& room, content::Script run,
                                           Effort effort, Seed seed);

}  // namespace echoes::analysis
