#include "gfx/paint/noise.hpp"
#include "gfx/tiles/looks.hpp"
#include "gfx/tiles/tile_art.hpp"

namespace echoes::gfx::looks {

void ledge(const TileView& pieces, world::Cell cell) {
  const auto end = [&](int side) {
    const world::Tile tile = pieces.beside(cell, side, 0);
    if (tile == world::Tile::Ledge) return static_cast<int>(LedgeEnd::Joined);
    return static_cast<int>(tile == world::Tile::Stone ? LedgeEnd::Wall : LedgeEnd::Free);
  };
  pieces.worldCanvas.draw("ledge", end(-1) + 3 * end(1), rectOf(cell).corner());
}

void spikes(const TileView& pieces, world::Cell cell) {
  pieces.worldCanvas.draw("spike", hashedBelow(3, cell.column, cell.row), rectOf(cell).corner());
}

int crumbleVariant(world::Cell cell) { return cell.column + cell.row * 3; }

void crumble(const TileView& pieces, world::Cell cell) {
  const WorldCanvas& worldCanvas = pieces.worldCanvas;
  const Pixel corner = rectOf(cell).corner();
  const world::World* world = pieces.state.world;
  const world::BreakingStone* stone = world != nullptr ? world->stones.find(cell) : nullptr;
  if (stone == nullptr) {
    worldCanvas.draw("crumble", crumbleVariant(cell), corner);
    // Grit trickles from a whole stone now and then.
    const int fall = floorMod(worldCanvas.time + hashedBelow(200, cell.column, cell.row), 200);
    worldCanvas.dot(corner + Pixel{3 + hashedBelow(10, cell.row, cell.column), kTile + fall * fall / 90},
                    faded(palette::kOchre[3], 1 - toFloat(fall) / 40));
    return;
  }
  const int age = world->clock - stone->since;
  if (!stone->gone) {
    worldCanvas.draw("crumble", crumbleVariant(cell), corner + Pixel{(age / 2 + cell.column) % 2 * 2 - 1, 0});
    return;
  }
  worldCanvas.draw("crumble_gone", 0, corner);
  // It gathers again over its last second, but stays too thin to be taken for a floor.
  const int stage = std::max((world::kRegrowSteps - age) / 20 + 3, 3);
  if (stage < Art::kDissolveStages)
    worldCanvas.draw(worldCanvas.art.dissolved("crumble", stage), crumbleVariant(cell), corner,
                     {.alpha = .6F});
}

void veil(const TileView& pieces, world::Cell cell) {
  const auto joined = [&](int right, int down) {
    return pieces.beside(cell, right, down) == world::Tile::Veil;
  };
  pieces.worldCanvas.draw("veil", pieces.worldCanvas.time / 10, rectOf(cell).corner());
  pieces.worldCanvas.draw("veil_hem", Joins{joined(0, -1), joined(1, 0), joined(0, 1), joined(-1, 0)}.frame(),
                          rectOf(cell).corner());
}

}  // namespace echoes::gfx::looks
