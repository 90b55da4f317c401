#pragma once

#include <string_view>
#include <vector>

#include "gfx/art.hpp"

namespace echoes::gfx {

/// In the top right corner of `area`, clear of the HUD.
void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha = 1,
                   Rect area = kScreen);

[[nodiscard]] std::vector<Slot> hudSlots();

}  // namespace echoes::gfx
