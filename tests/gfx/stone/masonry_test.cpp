#include "gfx/stone/masonry.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "gfx/paint/noise.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx {
namespace {

using world::Tile;
using world::TileGrid;

/// Caves, walls and single stones, with a few other tiles among them.
TileGrid rubble(int columns, int rows) {
  TileGrid grid(columns, rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (hashed(column, row) < .08F) grid.set({column, row}, Tile::Spikes);
      if (noise(toFloat(column) / 3, toFloat(row) / 2) + hashed(row, column) * .3F > .6F)
        grid.set({column, row}, Tile::Stone);
    }
  }
  return grid;
}

class MasonryOfTheme : public testing::TestWithParam<Theme> {
 protected:
  [[nodiscard]] static Image bake(const TileGrid& grid, Rect area) {
    return bakeMasonry(grid, GetParam(), area);
  }
};

TEST_P(MasonryOfTheme, PiecesBakedApartJoinWithoutSeams) {
  const TileGrid grid = rubble(14, 9);
  const Rect area{-37, -23, 296, 207};
  Image joined(area.width, area.height);
  for (int y = 0; y < area.height; y += 23) {
    for (int x = 0; x < area.width; x += 37) joined.blit(bake(grid, {area.x + x, area.y + y, 37, 23}), x, y);
  }
  EXPECT_TRUE(joined == bake(grid, area));
}

TEST_P(MasonryOfTheme, AnEditChangesNothingOutsideItsStatedReach) {
  const Rect area{-48, -48, 320, 320};
  for (const world::Cell cell : {world::Cell{7, 6}, world::Cell{3, 7}}) {
    TileGrid grid(14, cell.column == 7 ? 14 : 8, Tile::Stone);
    const Image before = bake(grid, area);
    grid.set(cell, Tile::Empty);
    Image after = bake(grid, area);
    EXPECT_FALSE(after == before);
    const Rect reach = masonryAffectedBy(grid, cell).clippedTo(area).movedBy({-area.x, -area.y});
    after.blit(before.cropped(reach), reach.x, reach.y);
    EXPECT_TRUE(after == before);
  }
}

TEST_P(MasonryOfTheme, EveryFloorIsBrightAtItsCollisionTopAndNoCeilingIs) {
  TileGrid grid(30, 17);
  for (int column = 2; column < 28; ++column) grid.set({column, 8}, Tile::Stone);
  const Image image = bake(grid, kScreen);
  for (int x = 2 * 16; x < 28 * 16; ++x) {
    EXPECT_GE(luma(image.at(x, 8 * 16)), luma(kThemeColours[GetParam()].stone[5])) << x;
    EXPECT_LT(luma(image.at(x, 9 * 16 - 1)), luma(kThemeColours[GetParam()].stone[7])) << x;
  }
}

TEST_P(MasonryOfTheme, ASmallMapIsWalledInButItsPitStaysOpen) {
  TileGrid grid(10, 5);
  for (const int column : {0, 1, 2, 7, 8, 9}) grid.set({column, 4}, Tile::Stone);
  const Image image = bake(grid, {-32, -32, 224, 224});
  const auto alphaAt = [&](int column, int row) { return image.at(40 + column * 16, 40 + row * 16).a; };
  EXPECT_EQ(alphaAt(-1, 2), 255);
  EXPECT_EQ(alphaAt(10, 2), 255);
  EXPECT_EQ(alphaAt(5, -1), 255);
  EXPECT_EQ(alphaAt(1, 10), 255);
  EXPECT_EQ(alphaAt(5, 10), 0);
}

TEST_P(MasonryOfTheme, EveryExportedTileEndsInAJoint) {
  const Image tiles = bakeStoneTiles(GetParam());
  ASSERT_EQ(tiles.bounds(), (Rect{0, 0, 16 * kStoneVariants, 16}));
  const Colour joint = kThemeColours[GetParam()].stone[1];
  for (int left = 0; left < tiles.width(); left += 16) {
    for (int i = 0; i < 16; ++i) {
      EXPECT_EQ(tiles.at(left + 15, i), joint);
      EXPECT_EQ(tiles.at(left + i, 15), joint);
    }
  }
  EXPECT_FALSE(tiles.cropped({0, 0, 16, 16}) == tiles.cropped({16, 0, 16, 16}));
}

TEST_P(MasonryOfTheme, AGridWithNoTilesIsAllWall) {
  EXPECT_EQ(bake(TileGrid{}, {-40, -40, 8, 8}).coveredBounds(), (Rect{0, 0, 8, 8}));
}

TEST_P(MasonryOfTheme, NoBlockIsLargerThanThePainterCanSee) {
  const Rect area{-90, -90, 400, 300};
  const StoneDepth rock(rubble(14, 9), area);
  int furthest = 0;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Pixel centre = brickPatternOf(GetParam()).blockAt(rock, x, y).centre;
      furthest = std::max({furthest, std::abs(centre.x - x), std::abs(centre.y - y)});
    }
  }
  EXPECT_LE(furthest, 20);
}

INSTANTIATE_TEST_SUITE_P(Themes, MasonryOfTheme, testing::ValuesIn(base::kThemes));

TEST(Masonry, EveryThemeCutsItsBlocksItsOwnWay) {
  const StoneDepth rock(TileGrid(8, 8, Tile::Stone), {0, 0, 128, 128});
  std::vector<std::vector<Pixel>> seen;
  for (const Theme theme : base::kThemes) {
    std::vector<Pixel> blocks(64);
    for (int i = 0; i < 64; ++i) blocks[i] = brickPatternOf(theme).blockAt(rock, 32 + i, 32 + i).centre;
    EXPECT_EQ(std::ranges::count(seen, blocks), 0) << base::kThemeNames[theme];
    seen.push_back(blocks);
  }
}

}  // namespace
}  // namespace echoes::gfx
