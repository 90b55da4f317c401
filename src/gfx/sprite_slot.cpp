#include "gfx/sprite_slot.hpp"

#include <algorithm>
#include <iterator>

#include "gfx/actors/figures.hpp"
#include "gfx/actors/trail.hpp"
#include "gfx/backdrops/backdrop.hpp"
#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/decor/decor_art.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/hud/time_panel.hpp"
#include "gfx/mountain/mountain_art.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/view/stone_chunks.hpp"

namespace echoes::gfx {

Image Slot::builtInSheet(const base::Tints& tints) const {
  Image sheet(width * frames, height);
  for (int frame = 0; frame < frames; ++frame) {
    const Image image = tint ? tint(paint(frame), frame, tints) : paint(frame);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) sheet.set(frame * width + x, y, image.at(x, y));
    }
  }
  return sheet;
}

Image standingIn(int width, int height, const Image& image, int lift) {
  return image.cropped({image.width() / 2 - width / 2, image.height() + lift - height, width, height});
}

Image centredIn(int width, int height, const Image& image) {
  return image.cropped({image.width() / 2 - width / 2, image.height() / 2 - height / 2, width, height});
}

std::vector<Slot> allSlots() {
  std::vector<Slot> slots;
  for (const auto family : {stoneSlots, tileSlots, decorSlots, figureSlots, trailSlots, timePanelSlots,
                            hudSlots, logoSlots, ending::slots, backdropSlots, mountain::slots}) {
    std::ranges::move(family(), std::back_inserter(slots));
  }
  return slots;
}

}  // namespace echoes::gfx
