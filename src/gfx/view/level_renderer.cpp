#include "gfx/view/level_renderer.hpp"

#include <utility>

#include "gfx/stone/masonry.hpp"

namespace echoes::gfx {
namespace {

/// For high contrast: a bright line wherever stone meets anything else.
void drawStoneEdges(const WorldCanvas& worldCanvas, const world::TileGrid& grid) {
  forEachTileIn(grid, worldCanvas.view, [&](world::Cell cell, world::Tile tile) {
    if (tile != world::Tile::Stone) return;
    const auto bare = [&](int right, int down) {
      const world::Cell beside{cell.column + right, cell.row + down};
      return grid.contains(beside) && grid.at(beside) != world::Tile::Stone;
    };
    const Rect box = rectOf(cell);
    worldCanvas.fill(box, rgb(0x3a3e52));
    if (bare(-1, 0)) worldCanvas.fill({box.x, box.y, 1, kTile}, palette::kIron[3]);
    if (bare(1, 0)) worldCanvas.fill({box.right() - 1, box.y, 1, kTile}, palette::kIron[3]);
    if (bare(0, 1)) worldCanvas.fill({box.x, box.bottom() - 1, kTile, 1}, palette::kIron[3]);
    if (bare(0, -1)) worldCanvas.fill({box.x, box.y, kTile, 2}, palette::kWhite);
  });
}

}  // namespace

LevelRenderer::LevelRenderer(const Art& art, world::TileGrid grid, Theme theme)
    : art_(&art),
      grid_(std::move(grid)),
      theme_(theme),
      backdrop_(art, theme, grid_),
      lightmap_(kThemeColours[theme].haze[3]) {}

void LevelRenderer::setCell(world::Cell cell, world::Tile tile) {
  if (!grid_.contains(cell) || grid_.at(cell) == tile) return;
  grid_.set(cell, tile);
  stone_.forget(masonryAffectedBy(grid_, cell));
}

void LevelRenderer::draw(const WorldCanvas& worldCanvas, FrameState frame) const {
  const TileView tiles{worldCanvas, grid_, frame.tiles};
  if (frame.highContrast) {
    worldCanvas.fill(worldCanvas.view, rgb(0x3a3e52));
    const Rect map = rectOf(grid_);
    worldCanvas.fill({map.x, map.y, map.width, map.height + worldCanvas.view.height}, palette::kInk);
    drawTilesBehindStone(tiles);
    drawStoneEdges(worldCanvas, grid_);
  } else {
    worldCanvas.canvas.clipped(stone_.gaps(worldCanvas, grid_, theme_), [&] {
      backdrop_.draw(worldCanvas.canvas, worldCanvas.view, worldCanvas.time);
    });
    drawTilesBehindStone(tiles);
    stone_.draw(worldCanvas, grid_, theme_);
    addLightsOfTiles(tiles, frame.lights);
    lightmap_.draw(worldCanvas.canvas, worldCanvas.view, frame.lights, stone_, frame.vignette);
  }
  drawTiles(tiles);
}

}  // namespace echoes::gfx
