#include "gfx/view/level_renderer.hpp"

#include <utility>

#include "gfx/stone/masonry.hpp"

namespace echoes::gfx {
namespace {

/// For high contrast: a bright line wherever stone meets anything else.
void drawStoneEdges(const WorldCanvas& canvas, const world::TileGrid& grid) {
  forEachTileIn(grid, canvas.view, [&](world::Cell cell, world::Tile tile) {
    if (tile != world::Tile::Stone) return;
    const auto bare = [&](int right, int down) {
      const world::Cell beside{cell.column + right, cell.row + down};
      return grid.contains(beside) && !infoOf(grid.at(beside)).traits.has(world::Trait::Solid);
    };
    const Rect box = rectOf(cell);
    canvas.fill(box, rgb(0x3a3e52));
    if (bare(-1, 0)) canvas.fill({box.x, box.y, 1, kTile}, palette::kIron[3]);
    if (bare(1, 0)) canvas.fill({box.right() - 1, box.y, 1, kTile}, palette::kIron[3]);
    if (bare(0, 1)) canvas.fill({box.x, box.bottom() - 1, kTile, 1}, palette::kIron[3]);
    if (bare(0, -1)) canvas.fill({box.x, box.y, kTile, 2}, palette::kWhite);
  });
}

}  // namespace

LevelRenderer::LevelRenderer(const Art& art, world::TileGrid grid, Theme theme)
    : art_(&art),
      grid_(std::move(grid)),
      theme_(theme),
      backdrop_(art, theme, grid_),
      lightmap_(art.coloursOf(theme).haze[3]) {}

void LevelRenderer::setCell(world::Cell cell, world::Tile tile) {
  if (!grid_.contains(cell) || grid_.at(cell) == tile) return;
  grid_.set(cell, tile);
  stone_.forget(masonryAffectedBy(grid_, cell));
}

void LevelRenderer::draw(const WorldCanvas& canvas, FrameState frame) const {
  const TileView tiles{canvas, grid_, frame.tiles};
  const DecorView::Setting setting{canvas, grid_, theme_, frame.highContrast};
  if (frame.highContrast) {
    canvas.fill(canvas.view, rgb(0x3a3e52));
    const Rect map = rectOf(grid_);
    canvas.fill({map.x, map.y, map.width, map.height + canvas.view.height}, palette::kInk);
    decor_.drawBehindStone(setting);
    drawTilesBehindStone(tiles);
    drawStoneEdges(canvas, grid_);
    decor_.drawOnStone(setting);
  } else {
    canvas.target.clipped(stone_.gaps(canvas, grid_, theme_), [&] {
      backdrop_.drawPart(canvas.target, frame.picture.value_or(canvas.view), canvas.time, canvas.view);
    });
    decor_.drawBehindStone(setting);
    drawTilesBehindStone(tiles);
    stone_.draw(canvas, grid_, theme_);
    decor_.drawOnStone(setting);
    decor_.addLights(frame.lights);
    addLightsOfTiles(tiles, frame.lights);
    lightmap_.draw(canvas.target, canvas.view, frame.lights, stone_, frame.vignette);
  }
  decor_.drawInTheLight(setting);
  drawTiles(tiles);
}

}  // namespace echoes::gfx
