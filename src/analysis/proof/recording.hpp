#pragma once

#include "analysis/proof/flood.hpp"

namespace echoes::analysis::proof {

/// The poses that the player may have recorded in the states of a flood.
base::Job<Poses> recordedIn(const Flood& flood);

}  // namespace echoes::analysis::proof
