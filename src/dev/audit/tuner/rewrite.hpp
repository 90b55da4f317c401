#pragma once

#include "dev/audit/scripts/playback.hpp"
#include "dev/audit/work.hpp"

namespace echoes::dev {

/// Turns a winning run of bare keys into a script as a person plays: go to a place, wait, react.
/// It searches for about `effort` steps, and what it returns always wins.
Work<content::Script> rewriteAsPlayed(Course course, content::Script run, Effort effort, Seed seed);

}  // namespace echoes::dev
