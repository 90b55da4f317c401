#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"

namespace echoes::game {

/// What is on the screen, as JSON, for a test that sees only the page or the window: see web/inspection.js
/// and `ECHOES_INSPECT`. It draws a frame. `played` is the world after the player's last step.
[[nodiscard]] std::string describeScreen(Game& game, const std::optional<world::World>& played);

}  // namespace echoes::game
