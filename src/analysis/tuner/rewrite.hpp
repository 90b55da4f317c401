#pragma once

#include "analysis/timing/playback.hpp"
#include "base/job.hpp"

namespace echoes::analysis {

/// Turns a winning run of bare keys into a script as a person plays: go to a place, wait, react.
/// It searches for about `effort` steps, and what it returns always wins.
base::Job<content::Script> rewriteAsPlayed(Course course, content::Script run, Effort effort, Seed seed);

}  // namespace echoes::analysis
