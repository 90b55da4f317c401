#pragma once

#include <string_view>

#include "gfx/art.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// In the top left corner, within 130 x 22 px.
void drawHud(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world);

/// A hint or a prompt at the foot of the screen, between flourishes. A long one wraps upward.
void drawCaption(Canvas& canvas, const Art& art, std::string_view text, float alpha = 1);

/// In the top right corner.
void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha = 1);

[[nodiscard]] std::vector<Slot> hudSlots();

}  // namespace echoes::gfx
