#include <gtest/gtest.h>

#include "gfx/view/world_view.hpp"
#include "world/step.hpp"

namespace echoes::gfx {
namespace {

TEST(WholeMap, BandsJoinIntoTheSamePicture) {
  const Art art;
  world::TileGrid grid(36, 40);
  for (int row = 5; row < grid.rows(); row += 6) {
    for (int column = 0; column < 12; ++column) grid.set({column, row}, world::Tile::Stone);
    for (const world::TileInfo& info : world::kTileRegistry)
      grid.set({static_cast<int>(info.tile) + 3, row - 1}, info.tile);
  }
  const world::Level level(grid);
  world::World world = makeWorld(level);
  world::Events events;
  world::step(level, world, {world::Key::Cast}, events);
  const Rect map = rectOf(grid);
  for (const bool highContrast : {false, true}) {
    WorldView view(art, level, Theme::Mossgate, world);
    view.setOptions({.highContrast = highContrast});
    Canvas whole(map.width, map.height);
    view.drawWhole(whole);
    const Image wanted = whole.read();
    Canvas band(map.width, 150);
    for (int top = 0; top < map.height; top += 150) {
      view.drawWhole(band, top);
      const Rect part = band.bounds().movedBy({0, top}).clippedTo(map);
      EXPECT_TRUE(band.read().cropped({0, 0, part.width, part.height}) == wanted.cropped(part)) << top;
    }
  }
}

}  // namespace
}  // namespace echoes::gfx
