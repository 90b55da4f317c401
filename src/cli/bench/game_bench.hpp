#pragma once

#include "analysis/bench/bench.hpp"

/// The benchmarks of what a player sees and hears. All draw on the software renderer, and count processor
/// time.
namespace echoes::cli {

/// Entering a level; the frames of the busiest level's solution; and the largest map against one screen.
void benchFrames(const analysis::MeasurementSink& sink);
/// From nothing to the title's first frame, and the memory in use through an hour of random play.
void benchGame(const analysis::MeasurementSink& sink);
/// The fullest music, with two echoes and ten effects a second.
void benchSound(const analysis::MeasurementSink& sink);

}  // namespace echoes::cli
