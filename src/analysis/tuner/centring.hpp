#pragma once

#include "analysis/tuner/rehearsal.hpp"

namespace echoes::analysis {

/// Moves each number of a winning script to the middle between two edges, or a fair width clear of one. The
/// course must start in a fresh world.
Job<Script> centred(Course& course, Script script);

}  // namespace echoes::analysis
