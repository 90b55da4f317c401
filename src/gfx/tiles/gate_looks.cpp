#include <algorithm>
#include <cstdlib>

#include "gfx/tiles/looks.hpp"
#include "gfx/tiles/tile_art.hpp"

namespace echoes::gfx::looks {
namespace {

world::Letter letterAt(const TileView& pieces, world::Cell cell) {
  return *world::letterOf(pieces.grid.at(cell));
}

bool isTrodden(const world::World& world, world::Cell plate) {
  const auto treads = [floor = plate.floor()](world::Point feet) {
    return std::abs(feet.x - floor.x) < world::kTileSize / 2 + world::kBodyHalfWidth && feet.y <= floor.y &&
           feet.y >= floor.y - world::kPlateReach;
  };
  return treads(world.player.feet) || std::ranges::any_of(world.echoes, [&](const world::Echo& echo) {
           return echo.alive() && treads(echo.pose.feet());
         });
}

/// Along one axis: the offset from this tile's corner to a seal's middle, if the tile has one.
std::optional<int> sealAlong(const world::TileGrid& grid, world::Cell cell, world::Cell way) {
  constexpr int kLongestWithOneSeal = 6;
  const auto run = [&](int sign) {
    int count = 0;
    while (count < kLongestWithOneSeal &&
           grid.at({cell.column + sign * (count + 1) * way.column,
                    cell.row + sign * (count + 1) * way.row}) == grid.at(cell)) {
      ++count;
    }
    return count;
  };
  const int before = run(-1);
  const int after = run(1);
  if (before + after >= kLongestWithOneSeal) {
    return (cell.column * way.column + cell.row * way.row) % 3 == 1 ? std::optional(kTile / 2) : std::nullopt;
  }
  if (before == after) return kTile / 2;
  return before == after + 1 ? std::optional(0) : std::nullopt;
}

}  // namespace

std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell) {
  const auto x = sealAlong(grid, cell, {1, 0});
  const auto y = x ? sealAlong(grid, cell, {0, 1}) : std::nullopt;
  if (!x || !y) return std::nullopt;
  return rectOf(cell).corner() + Pixel{*x, *y};
}

void plate(const TileView& pieces, world::Cell cell) {
  const world::World* world = pieces.state.world;
  pieces.worldCanvas.draw(slotOfLetter("plate", letterAt(pieces, cell)),
                          world != nullptr && isTrodden(*world, cell) ? 1 : 0, rectOf(cell).corner());
}

void plateSeal(const TileView& pieces, world::Cell cell) {
  const auto middle = sealAlong(pieces.grid, cell, {1, 0});
  if (!middle) return;
  const world::Letter letter = letterAt(pieces, cell);
  const bool held = pieces.state.world != nullptr && pieces.state.world->heldPlates.has(letter);
  pieces.worldCanvas.draw(slotOfLetter("seal", letter),
                          static_cast<int>(held ? SealFrame::Lit : SealFrame::Dark),
                          rectOf(cell).corner() + Pixel{*middle - kTile / 2, kTile - 1});
}

void door(const TileView& pieces, world::Cell cell) {
  const WorldCanvas& worldCanvas = pieces.worldCanvas;
  const world::Letter letter = letterAt(pieces, cell);
  const DoorLook look = pieces.state.doors[static_cast<std::size_t>(letter)];
  const auto joined = [&](int right, int down) {
    return pieces.beside(cell, right, down) == world::doorOf(letter);
  };
  const int frame = Joins{joined(0, -1), joined(1, 0), joined(0, 1), joined(-1, 0)}.frame();
  const Pixel corner = rectOf(cell).corner();
  const std::string shut = slotOfLetter("door", letter);
  if (look.stage > 0) worldCanvas.draw(slotOfLetter("open_door", letter), frame, corner);
  if (look.stage < Art::kDissolveStages)
    worldCanvas.draw(worldCanvas.art.dissolved(shut, look.stage), frame, corner);
  if (look.flash > 0)
    worldCanvas.draw(worldCanvas.art.silhouette(shut), frame, corner,
                     {.tint = palette::of(letter)[4], .alpha = look.flash});
}

void doorSeal(const TileView& pieces, world::Cell cell) {
  const auto middle = sealOfDoor(pieces.grid, cell);
  if (!middle) return;
  const world::Letter letter = letterAt(pieces, cell);
  const int stage = pieces.state.doors[static_cast<std::size_t>(letter)].stage;
  SealFrame frame = stage == 0 ? SealFrame::Dark : SealFrame::Lit;
  if (stage >= Art::kDissolveStages) frame = SealFrame::Rune;
  pieces.worldCanvas.centre(slotOfLetter("seal", letter), static_cast<int>(frame), *middle);
}

}  // namespace echoes::gfx::looks
