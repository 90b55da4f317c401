#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image paintSpikes(int frame) {
  Image tile = Image::painted(kTile, kTile, [](int x, int y) {
    return faded(palette::kFire[1], toFloat(ditherStep(toFloat(y - 6) / 2.2F, x, y, .6F)) * .12F);
  });
  const Colour rust = palette::kLetters[0][1];
  const Colour edge = scaled(palette::kLetters[0][0], .6F);
  const Image tooth =
      spriteFromText("...4... ...4... ..442.. ..432.. ..431.. .44321. .43211. 4322111", palette::kIron)
          .outlined(edge);
  tile.blit(spriteFromText(".2. .2. 221 211 211 211", palette::kIron), frame == 0 ? 6 : 7, kTile - 7);
  for (const int x : {-1, 7}) tile.blit(tooth, x, kTile - 9);
  if (frame > 0) tile.fill({frame * 8 - 5, kTile - 3, 2, 2}, rust);
  return tile;
}

void drawSpikes(const TileView& view, world::Cell cell) {
  view.canvas.draw("spike", hashedBelow(3, cell.column, cell.row), rectOf(cell).corner());
}

}  // namespace

TileLook spikesLook() {
  return {.colour = palette::kFire[1],
          .slots =
              {
                  {"spike", kTile, kTile, 3, "spikes, which kill in the lower half; variants", paintSpikes},
              },
          .draw = drawSpikes};
}

}  // namespace echoes::gfx
