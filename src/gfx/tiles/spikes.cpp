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

/// A spiked ball, low in its tile as the hitbox is. The first frame has a chain to the tile above.
Image paintBarb(int frame) {
  Image tile(kTile, kTile);
  if (frame == 0) tile.blit(spriteFromText("2.2 2.1 .2. .2. 2.2", palette::kIron), 6, 0);
  const Image ball = spriteFromText(
      "......4...... ..4...4...3.. ...4.442.3... ....44322.... ...4433221... 4444332211222 ...3322111... "
      "....22111.... ...3.211.2... ..3...2...2.. ......2......",
      palette::kIron);
  tile.blit(ball.outlined(scaled(palette::kLetters[0][0], .6F)), 0, 3);
  return tile;
}

void drawSpikes(const TileView& view, world::Cell cell) {
  using world::Tile;
  const Tile above = view.beside(cell, 0, -1);
  const Tile below = view.beside(cell, 0, 1);
  const bool overAir = view.grid.contains({cell.column, cell.row + 1}) &&
                       (below == Tile::Empty || below == Tile::Spikes || below == Tile::Mist);
  // A player's own spikes are used for both, unless they have drawn barbs too.
  const Art& art = view.canvas.art;
  const bool onlyOwnSpikes = art.overrideOf("spike") != nullptr && art.overrideOf("barb") == nullptr;
  if (onlyOwnSpikes || (!overAir && above != Tile::Spikes)) {
    view.canvas.draw("spike", hashedBelow(3, cell.column, cell.row), rectOf(cell).corner());
  } else {
    const bool hangs = above == Tile::Spikes || view.isWall({cell.column, cell.row - 1});
    view.canvas.draw("barb", hangs ? 0 : 1, rectOf(cell).corner());
  }
}

}  // namespace

TileLook spikesLook() {
  return {
      .colour = palette::kFire[1],
      .slots =
          {
              {"spike", kTile, kTile, 3, "spikes, which kill in the lower half; variants", paintSpikes},
              {"barb", kTile, kTile, 2, "spikes with no floor, or in a stack: on a chain; loose", paintBarb},
          },
      .draw = drawSpikes};
}

}  // namespace echoes::gfx
