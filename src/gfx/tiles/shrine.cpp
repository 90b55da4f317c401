#include <algorithm>
#include <cmath>

#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

/// Its right half is its left, reflected and a step darker.
Image symmetricStone(std::string_view half) {
  const auto side = [half](int darker) {
    const auto violet = [darker](int value) { return palette::kViolet[value - darker]; };
    return spriteFromText(half, {violet(0), violet(1), violet(2), violet(3), violet(4)},
                          {{'f', palette::kIron[1]},
                           {'g', palette::kIron[2 - darker]},
                           {'h', palette::kIron[3 - darker]},
                           {'v', palette::kViolet[3]}});
  };
  const Image left = side(0);
  Image whole(left.width() * 2, left.height());
  whole.blit(left, 0, 0);
  whole.blit(side(1).flipped(), left.width(), 0);
  return whole.outlined(palette::kInk);
}

Image paintShrine(int /*frame*/) {
  return standingIn(
      2 * kTile, 2 * kTile,
      symmetricStone(
          "....4..... ...43..... ..43...... .43....... .3........ 43........ 32........ 32........ "
          "32........ "
          "321....... .32....... .321...... ..3321.... ...2233333 ......1122 ........gf .......hgf "
          "........gv ........gv ......hhhh .....hgggf ...hhhhhhh ...gfggfgg"),
      -1);
}

Image paintShard(int /*frame*/) {
  return centredIn(kTile, kTile,
                   symmetricStone("...4 ...4 ..43 .433 .433 4333 4443 3324 .322 .322 ..32 ..32 ...3"));
}

void drawShrine(const TileView& view, world::Cell cell) {
  const Pixel floor = pixelOf(cell.floor());
  view.canvas.stand("shrine", 0, floor);
  view.canvas.centre("shrine_shard", 0, floor - Pixel{0, 19} + view.bob(cell));
  if (view.isAwake(cell))
    drawMotes(view.canvas, {8, {floor.x - 8, floor.y - 22, 16, 10}, 22, palette::kViolet[4]});
}

/// The ring of its reach, and the line about which it reflects.
void drawShrineRange(const TileView& view, world::Cell cell) {
  const bool awake = view.isAwake(cell);
  const Pixel centre = pixelOf(cell.centre());
  view.canvas.centre("shrine_range", awake ? 1 : 0, centre);
  const int reach = awake ? 96 : 60;
  for (int y = -reach; y < reach; y += 6) {
    const float strength = (awake ? .8F : .4F) * std::min(toFloat(reach - std::abs(y)) / 30, 1.F);
    view.canvas.fill({centre.x - 1, centre.y + y, 1, 3}, faded(palette::kViolet[4], strength));
    view.canvas.fill({centre.x, centre.y + y, 1, 3}, faded(palette::kViolet[1], strength));
  }
}

float shrineGlow(const TileView& view, world::Cell cell) { return view.isAwake(cell) ? 1.1F : .7F; }

TileReach axesOfShrines(const world::Level& level, world::Tile shrine) {
  TileReach reach;
  for (const world::Cell cell : level.cellsOf(shrine)) {
    const world::Point middle = cell.centre();
    for (const world::Units way : {-world::kReflection.reach, world::kReflection.reach})
      reach.lines.push_back({middle, {middle.x, middle.y + way}});
  }
  return reach;
}

}  // namespace

TileLook shrineLook() {
  return {
      .colour = palette::kViolet[2],
      .slots =
          {
              {"shrine", 2 * kTile, 2 * kTile, 1, "its tile is the middle of the bottom edge", paintShrine},
              {"shrine_shard", kTile, kTile, 1, "floats in the shrine", paintShard},
              reachSlot("shrine_range", world::Tile::Shrine, palette::kViolet),
          },
      .draw = drawShrine,
      .brightness = shrineGlow,
      .drawBehindStone = drawShrineRange,
      .reach = axesOfShrines,
      .echo = EchoLook{"reflection", palette::kViolet,
                       spriteFromText("..42.. .4432. 443322 443211 .3321. ..31..", palette::kViolet),
                       spriteFromText(".4. 432 .2. ...", palette::kViolet)}};
}

}  // namespace echoes::gfx
