#include "gfx/hud/hud.hpp"

#include <algorithm>

#include "gfx/hud/touch_art.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {

void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha, Rect area) {
  constexpr int kHudWidth = 186;
  art.font().draw(canvas, ellipsised(name, std::min(300, area.width - kHudWidth)),
                  {area.right() - 8, area.y + 8},
                  {.colour = palette::kGold[3], .align = Align::Right, .alpha = alpha});
}

std::vector<Slot> hudSlots() {
  return {
      {"hud_flourish", 19, 3, 1, "to the right of a hint, and reflected to its left",
       [](int /*frame*/) {
         return spriteFromText(".2................. 232.2222111111.1.1. .2.................", palette::kGold);
       }},
      touchIconSlot(),
  };
}

}  // namespace echoes::gfx
