#include "gfx/stone/masonry.hpp"

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx {
namespace {

constexpr int kRelicRadius = 11;
/// Each plot of a wall has one carving at most.
constexpr int kRelicPlot = 72;

/// Whether the carving stands proud at a point that is `out` pixels from its centre, `angle` round.
bool standsProud(Theme theme, float out, float angle) {
  const float x = out * std::cos(angle);
  const float y = out * std::sin(angle);
  switch (theme) {
    case Theme::Mossgate:
      return std::abs(out - 3.6F - std::abs(std::cos(angle * 2)) * 4) < 1.1F || out < 1.5F;
    case Theme::Cistern: return floorMod(roundToInt(x), 4) % 3 == 0;
    case Theme::MirrorCourt: return out > 2 && out < 8.4F - std::abs(std::sin(angle * 4)) * 3.6F;
    case Theme::CinderDeep: return floorMod(floorToInt(out - angle / kTau * 4), 4) < 2;
    case Theme::FirstLight: return out < 3.6F || (out > 4.8F && out < 8.2F && std::cos(angle * 8) > .1F);
    case Theme::Sandfall: return std::abs(x) < std::abs(y) * .8F + .5F && std::abs(y) < 6.5F;
    case Theme::Playhouse:
      return out < 7.4F && lengthOf(std::abs(x) - 3, y + 2) > 1.6F &&
             (y < 2.5F || std::abs(out - 4.4F) > .9F);
    case Theme::CloudGarden:
      return out > 1.8F && out < 3.4F + std::abs(std::cos(angle * 2.5F + kPi / 4)) * 4.4F;
    case Theme::Rimehold:
      return out < 8 && std::abs(std::sin(angle * 3)) * out < (std::abs(out - 5) < 1 ? 6.F : 2.F);
    case Theme::FarSide: return out < 7.4F && lengthOf(x + 3, y + 1) > 6;
  }
  return false;
}

/// A roundel: a quatrefoil, a drain, a star, a fossil shell, a sun, an hourglass, a mask, a flower, a
/// snowflake or a crescent.
Image paintRelic(Theme theme) {
  constexpr int kSide = 2 * kRelicRadius + 1;
  const auto outOf = [](int x, int y) {
    return lengthOf(toFloat(x - kRelicRadius), toFloat(y - kRelicRadius));
  };
  const Mask proud(kSide, kSide, [&](int x, int y) {
    const float out = outOf(x, y);
    if (out > 8.8F) return out < 10.6F;
    return standsProud(theme, out, std::atan2(toFloat(y - kRelicRadius), toFloat(x - kRelicRadius)));
  });
  const Ramp& stone = kThemeColours[theme].stone;
  return Image::painted(kSide, kSide, [&](int x, int y) {
    if (outOf(x, y) > 11.5F) return Colour{};
    return proud.at(x, y) ? stone.smooth(1.8F + proud.edge(x, y, 0, -1) * .7F) : stone.smooth(.4F);
  });
}

/// Dim, and deep in thick walls, too far from the air to be taken for anything that is played with.
void paintCarvings(Brush& brush, const StoneDepth& depth, Theme theme) {
  const Rect reach = brush.area().grownBy(kRelicRadius);
  const Rect plots = cellsCovering(reach, kRelicPlot);
  for (int row = plots.y; row < plots.bottom(); ++row) {
    for (int column = plots.x; column < plots.right(); ++column) {
      const Pixel centre{column * kRelicPlot + hashedBelow(44, column, row, 1),
                         row * kRelicPlot + hashedBelow(44, column, row, 2)};
      if (!reach.contains(centre) || hashed(column, row, 3) > .6F || depth.depth(centre.x, centre.y) < 33)
        continue;
      brush.stamp(paintRelic(theme), centre.x - kRelicRadius, centre.y - kRelicRadius);
    }
  }
}

}  // namespace

Image bakeMasonry(const world::TileGrid& grid, Theme theme, Rect area) {
  const StoneDepth depth(grid, area);
  Image image(area.width, area.height);
  Brush brush(image, area.corner());
  paintUndergrowth(brush, depth, theme);
  paintStone(brush, depth, theme);
  paintCarvings(brush, depth, theme);
  paintGrowth(brush, depth, theme);
  return image;
}

Rect masonryAffectedBy(const world::TileGrid& grid, world::Cell cell) {
  constexpr int kOutward = world::TileGrid::kMaxSide * kTile;
  const auto reach = [](bool onEdge) { return onEdge ? kOutward : StoneDepth::kReach * kTile; };
  const int left = reach(cell.column == 0);
  const int up = reach(cell.row == 0);
  return {cell.column * kTile - left, cell.row * kTile - up,
          left + kTile + reach(cell.column == grid.columns() - 1),
          up + kTile + reach(cell.row == grid.rows() - 1)};
}

Image lightCatcher(const Image& masonry) {
  Image grey = masonry;
  for (Colour& pixel : grey.pixels()) {
    const auto level = static_cast<std::uint8_t>(std::min(luma(pixel) * 2, 178) * pixel.a / 255);
    pixel = {level, level, level, pixel.a};
  }
  return grey;
}

Image bakeStoneTiles(Theme theme) {
  // The heart of a wall that is three tiles thick, with every block cut at the edge of its tile.
  world::TileGrid wall(40, 20);
  for (int column = 0; column < wall.columns(); ++column) {
    for (int row = 4; row < 7; ++row) wall.set({column, row}, world::Tile::Stone);
  }
  const Rect area{8 * kTile, 5 * kTile, kStoneVariants * kTile, kTile};
  Image tiles(area.width, area.height);
  Brush brush(tiles, area.corner());
  paintStone(brush, StoneDepth(wall, area), theme, BlockCut::AtTiles);
  return tiles;
}

}  // namespace echoes::gfx
