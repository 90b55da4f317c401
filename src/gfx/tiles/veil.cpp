#include <cmath>

#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kPearl{0x5c5a86, 0x9a9cd0, 0xc8c4ec, 0xf4dcf0, 0xffffff};

/// Gauze in soft folds with a lace of stars. Threads that only hung could pass for falling water, and a hard
/// edge for a wall.
Image paintVeil(int frame) {
  constexpr Ramp kSheen{0x84e0d8, 0xa8c0f8, 0xe8b8f0, 0xffe0f0};
  return Image::painted(kTile, kTile, [&](int x, int y) {
    const float phase = toFloat(frame) * kTau / 8;
    const float fold = std::sin(toFloat(x) * kTau * 4 / kTile);
    const float sheen = std::sin(toFloat(x + y) * kTau / kTile - phase);
    const Colour cloth = kSheen.smooth(1.5F + sheen * 1.5F);
    const int fromStar = std::abs((x + y / 8 * 4) % 8 - 2) + std::abs(y % 8 - 4);
    if (fromStar == 0) return faded(kPearl[4], .8F + sheen * .2F);
    if (fromStar == 1 && sheen > 0) return faded(kPearl[3], .7F);
    return faded(mix(palette::kInk, cloth, .42F + fold * .26F), (x + y) % 2 == 0 ? .72F : .55F);
  });
}

Image paintVeilHem(int frame) {
  const Joins joins = Joins::ofFrame(frame);
  Image tile(kTile, kTile);
  for (int y = 1; y < kTile; y += 2) {
    if (!joins.left) tile.set(0, y, faded(kPearl[2], .8F));
    if (!joins.right) tile.set(kTile - 1, y, faded(kPearl[2], .8F));
  }
  if (!joins.up) {
    const std::string_view swag =
        "gkk00kkggkk00kkg 2100001221000012 3211112332111123 k321123kk321123k gk3333kggk3333kg "
        "g.kkkk.gg.kkkk.g";
    tile.blit(spriteFromText(swag, kPearl, {{'g', palette::kGold[2]}}), 0, 0);
  }
  if (!joins.down)
    tile.blit(spriteFromText("2..22..22..22..2 .33..33..33..33. .4...4...4...4..", kPearl), 0, kTile - 3);
  return tile;
}

void drawVeil(const TileView& view, world::Cell cell) {
  view.canvas.draw("veil", view.canvas.time / 10, rectOf(cell).corner());
  view.canvas.draw("veil_hem", view.joinsOf(cell).frame(), rectOf(cell).corner());
}

}  // namespace

TileLook veilLook() {
  return {.colour = palette::kIron[4],
          .slots =
              {
                  {"veil", kTile, kTile, 8, "a veil's cloth; animation", paintVeil},
                  {"veil_hem", kTile, kTile, Joins::kFrames,
                   "a veil's edges; a frame for each way of joining", paintVeilHem},
              },
          .draw = drawVeil};
}

}  // namespace echoes::gfx
