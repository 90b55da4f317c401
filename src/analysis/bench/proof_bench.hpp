#pragma once

#include "analysis/bench/bench.hpp"

namespace echoes::analysis {

/// The time to prove that a room needs a cast, and that it needs its par, and how many rooms are proved to.
void benchProof(const MeasurementSink& sink);

}  // namespace echoes::analysis
