#pragma once

#include <vector>

#include "gfx/slot.hpp"

namespace echoes::gfx {

/// The logo with its flame and ripples, and the skies of the ending.
[[nodiscard]] std::vector<Slot> cutsceneSlots();

}  // namespace echoes::gfx
