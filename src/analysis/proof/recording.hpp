#pragma once

#include "analysis/proof/flood.hpp"

namespace echoes::analysis::proof {

/// `poses`, and those that the player may have recorded in the states of a flood.
base::Job<Poses> withRecorded(Poses poses, const Flood& flood);

}  // namespace echoes::analysis::proof
