#pragma once

#include "analysis/bench/bench.hpp"

namespace echoes::analysis {

/// The time to turn the solver's win at par into a fair script, over the sketches and the campaign's rooms.
void benchTuner(const MeasurementSink& sink);

}  // namespace echoes::analysis
