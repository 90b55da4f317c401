#pragma once

#include "game/game.hpp"

namespace echoes::game {

/// Opens the window and the speakers, and plays until the player quits or the game is told to. However it
/// ends, short of a kill, it stores all first. In a browser it hands the frames to the page and never
/// returns. Throws `std::runtime_error` if there is no display.
void run(GameSetup launch, EditorFactory makeEditor);

}  // namespace echoes::game
