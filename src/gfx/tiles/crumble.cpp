#include <algorithm>
#include <array>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image paintCrumble(int frame) {
  const auto onCrack = [frame](int x, int y) {
    std::array<float, 4> away{};
    for (int shard = 0; shard < 4; ++shard) {
      const Pixel heart{shard % 2 * 8 + 1 + hashedBelow(6, shard, frame),
                        shard / 2 * 7 + 1 + hashedBelow(6, shard, frame, 1)};
      away[shard] = lengthOf(toFloat(x - heart.x), toFloat(y - heart.y));
    }
    std::ranges::sort(away);
    return away[1] - away[0] < .95F;
  };
  const Mask body(kTile - 2, kTile - 1, [frame](int x, int y) {
    return toFloat(y) < 12.5F + noise(toFloat(x) / 2.5F, toFloat(frame)) * 3 &&
           std::min(x, 13 - x) + 14 - y > 1;
  });
  const Mask face(kTile, kTile, [&](int x, int y) { return body.at(x, y) && !onCrack(x, y); });
  Image tile =
      body.painted([&](int x, int y) {
            if (!face.at(x, y)) return palette::kOchre[0];
            const float pit = hashed(x, y, frame) > .88F ? .8F : 0;
            return palette::kOchre.nearest(2.5F - toFloat(y) * .075F + face.edge(x, y, 0, -1) * 1.1F +
                                           face.edge(x, y, -1, 0) * .4F - face.edge(x, y, 0, 1) * .9F - pit);
          })
          .outlined(palette::kInk)
          .cropped({0, 1, kTile, kTile});
  tile.fill({0, 0, kTile, 1}, palette::kOchre[3]);
  tile.fill({1, 0, kTile - 2, 1}, palette::kOchre[4]);
  return tile;
}

Image paintCrumbleGone(int /*frame*/) {
  return Image::painted(kTile, kTile, [](int x, int y) {
    const int across = std::min(x, kTile - 1 - x);
    const int down = std::min(y, kTile - 1 - y);
    return std::min(across, down) == 1 && std::max(across, down) < 4 ? faded(palette::kOchre[3], .6F)
                                                                     : palette::kClear;
  });
}

void drawCrumble(const TileView& view, world::Cell cell) {
  const Pixel corner = rectOf(cell).corner();
  const world::World* world = view.state.world;
  const world::BreakingStone* stone = world != nullptr ? world->stones.find(cell) : nullptr;
  if (stone == nullptr) {
    view.canvas.draw("crumble", crumbleVariant(cell), corner);
    // Grit trickles from a whole stone now and then.
    const int fall = floorMod(view.canvas.time + hashedBelow(200, cell.column, cell.row), 200);
    view.canvas.dot(corner + Pixel{3 + hashedBelow(10, cell.row, cell.column), kTile + fall * fall / 90},
                    faded(palette::kOchre[3], 1 - toFloat(fall) / 40));
    return;
  }
  const int age = world->clock - stone->since;
  if (!stone->gone) {
    view.canvas.draw("crumble", crumbleVariant(cell), corner + Pixel{(age / 2 + cell.column) % 2 * 2 - 1, 0});
    return;
  }
  view.canvas.draw("crumble_gone", 0, corner);
  // It gathers again over its last second, but stays too thin to be taken for a floor.
  const int stage = std::max((world::kRegrowSteps - age) / 20 + 3, 3);
  if (stage < Art::kDissolveStages)
    view.canvas.draw(view.canvas.art.dissolved("crumble", stage), crumbleVariant(cell), corner,
                     {.alpha = .6F});
}

}  // namespace

int crumbleVariant(world::Cell cell) { return cell.column + cell.row * 3; }

TileLook crumbleLook() {
  return {.colour = palette::kOchre[3],
          .slots =
              {
                  {"crumble", kTile, kTile, 4, "crumble stone; variants", paintCrumble},
                  {"crumble_gone", kTile, kTile, 1, "where crumble stone will return", paintCrumbleGone},
              },
          .draw = drawCrumble};
}

}  // namespace echoes::gfx
