#include "gfx/stone/masonry.hpp"

#include "gfx/stone/masonry_layers.hpp"

namespace echoes::gfx {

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
