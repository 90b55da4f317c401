#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image paintCairn(int frame) {
  const Image cairn = spriteFromText(
      "....3332..... ....2m21..... ...k11kkk.... ..33333322... ..22m2m221... ...111m111k.. "
      ".3333k333332. 322m2k22m2221 .1111k111111.",
      palette::kIron, {{'m', frame == 0 ? palette::kIron[0] : palette::kMint[2]}});
  return standingIn(kTile, kTile, cairn.outlined(palette::kInk), -1);
}

Image paintCrystal(int frame) {
  const Ramp dull{palette::kIron[0], palette::kIron[2], mix(palette::kIron[2], palette::kMint[1], .4F),
                  palette::kIron[3], mix(palette::kIron[4], palette::kMint[3], .4F)};
  const Ramp& ramp = frame == 0 ? dull : palette::kMint;
  return centredIn(kTile, kTile,
                   spriteFromText("..4.. .443. 44332 43322 43221 33221 .321. ..1..", ramp).outlined(ramp[0]));
}

bool isLitWaystone(const TileView& view, world::Cell cell) {
  return view.state.world == nullptr || view.state.world->checkpoint.cell == cell;
}

void drawWaystone(const TileView& view, world::Cell cell) {
  const Pixel floor = pixelOf(cell.floor());
  const bool lit = isLitWaystone(view, cell);
  view.canvas.stand("waystone", lit ? 1 : 0, floor);
  view.canvas.centre("waystone_crystal", lit ? 1 : 0,
                     floor - Pixel{0, lit ? 20 : 15} + (lit ? view.bob(cell) : Pixel{}));
  if (lit) drawMotes(view.canvas, {4, {floor.x - 6, floor.y - 18, 12, 8}, 16, palette::kMint[3]});
}

float waystoneGlow(const TileView& view, world::Cell cell) { return isLitWaystone(view, cell) ? .9F : .15F; }

}  // namespace

TileLook waystoneLook() {
  return {.colour = palette::kMint[2],
          .slots =
              {
                  {"waystone", kTile, kTile, 2, "dark; lit", paintCairn},
                  {"waystone_crystal", kTile, kTile, 2, "floats over a waystone: dark; lit", paintCrystal},
              },
          .draw = drawWaystone,
          .brightness = waystoneGlow};
}

}  // namespace echoes::gfx
