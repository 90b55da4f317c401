#pragma once

#include "app/game.hpp"

namespace echoes::app {

/// Opens the window and the speakers, and plays until the player quits. In a browser it hands the frames
/// to the page and never returns. Throws `std::runtime_error` if there is no display.
void run(Launch launch);

}  // namespace echoes::app
