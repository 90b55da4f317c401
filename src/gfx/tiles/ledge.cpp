#include <algorithm>
#include <array>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

/// A ledge's frame is its left end plus three times its right end.
enum class LedgeEnd : std::uint8_t { Joined, Free, Wall };

/// The left half of a ledge's tile.
Image ledgeHalf(LedgeEnd end, int seed) {
  Image half = Image::painted(kTile / 2, kTile, [&](int x, int y) {
    constexpr std::array kGrain{4.F, 3.F, 2.4F, 2.F, 1.F};
    if (y > 5 || (end == LedgeEnd::Free && x < y - 3)) return palette::kClear;
    if (y == 5 || (end == LedgeEnd::Free && y > 0 && x <= std::max(y - 3, 0))) return palette::kInk;
    const bool knot = y > 0 && noise(toFloat(x) / 4, toFloat(y), seed) > .62F;
    return palette::kWood.nearest(kGrain[y] - (knot ? .9F : 0));
  });
  if (end == LedgeEnd::Wall) {
    half.blit(spriteFromText("1k...k21 1k..k21k 1k.k21k. 1kk21k.. 2k21k... 221k.... 21k..... kk......",
                             palette::kWood),
              0, 5);
  }
  if (end != LedgeEnd::Joined) half.blit(spriteFromText("32 42 21 21 21 kk", palette::kIron), 4, 1);
  return half;
}

Image paintLedge(int frame) {
  Image tile(kTile, kTile);
  tile.blit(ledgeHalf(static_cast<LedgeEnd>(frame % 3), 1), 0, 0);
  tile.blit(ledgeHalf(static_cast<LedgeEnd>(frame / 3), 2).flipped(), kTile / 2, 0);
  tile.fill({kTile - 1, 1, 1, frame / 3 == 0 ? 4 : 0}, palette::kWood[0]);
  return tile;
}

void drawLedge(const TileView& view, world::Cell cell) {
  const auto end = [&](int side) {
    const world::Tile tile = view.beside(cell, side, 0);
    if (tile == world::Tile::Ledge) return static_cast<int>(LedgeEnd::Joined);
    return static_cast<int>(view.isWall({cell.column + side, cell.row}) ? LedgeEnd::Wall : LedgeEnd::Free);
  };
  view.canvas.draw("ledge", end(-1) + 3 * end(1), rectOf(cell).corner());
}

}  // namespace

TileLook ledgeLook() {
  return {
      .colour = palette::kWood[3],
      .slots =
          {
              {"ledge", kTile, kTile, 9,
               "its left end is joined, free or on a wall; then the same with a free and a walled right end",
               paintLedge},
          },
      .draw = drawLedge};
}

}  // namespace echoes::gfx
