#include "analysis/proof/random_play.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <unordered_set>

#include "analysis/proof/model.hpp"
#include "world/step.hpp"

namespace echoes::analysis::proof {
namespace {

using world::Cell;
using world::Key;
using world::Keys;
using world::Tile;
using world::TileGrid;
using world::Trait;
using world::World;

void drawRandomLine(TileGrid& grid, Tile tile, int longest, base::Rng& rng) {
  Cell cell{rng.below(grid.columns()), rng.below(grid.rows())};
  const bool upright = rng.oneIn(3);
  for (int left = rng.between(1, longest); left > 0; --left, ++(upright ? cell.row : cell.column))
    grid.set(cell, tile);
}

void dropOnAFloor(TileGrid& grid, Tile tile, base::Rng& rng) {
  Cell cell{rng.below(grid.columns()), rng.below(grid.rows() - 1)};
  while (cell.row + 2 < grid.rows() && grid.at({cell.column, cell.row + 1}) == Tile::Empty) ++cell.row;
  grid.set(cell, tile);
}

void scatterKind(TileGrid& grid, const world::TileInfo& info, base::Rng& rng) {
  if (const auto letter = letterOf(info.tile)) {
    dropOnAFloor(grid, plateOf(*letter), rng);
    drawRandomLine(grid, doorOf(*letter), 8, rng);
  } else if (info.traits.hasAny({Trait::Ice, Trait::Hearth})) {
    dropOnAFloor(grid, Tile::Hearth, rng);
    drawRandomLine(grid, Tile::Ice, 8, rng);
  } else if (info.traits.hasAny({Trait::Crumble, Trait::Veil, Trait::Mist, Trait::Ledge})) {
    drawRandomLine(grid, info.tile, 8, rng);
    drawRandomLine(grid, info.tile, 8, rng);
  } else {
    dropOnAFloor(grid, info.tile, rng);
    if (!info.traits.has(Trait::Unique)) drawRandomLine(grid, info.tile, 2, rng);
  }
}

/// Worlds of one sort are much alike for what may come next.
std::uint64_t sortOf(const World& world) {
  const world::Player& player = world.player;
  std::uint64_t sort = 0;
  const auto mix = [&](int value) { sort = base::scramble(sort + static_cast<std::uint64_t>(value) + 1); };
  for (const int value : {player.feet.x / 48, player.feet.y / 48, world.casts, player.depth, player.carrier,
                          player.flame / 40, int{world.openDoors.bits()}, world.oldestEcho()}) {
    mix(value);
  }
  mix(player.state == world::State::Ground ? 1 : player.velocity.y / 16 * 2);
  return sort;
}

/// Keys to hold for a while, or a wish to get onto an echo.
struct Whim {
  Keys keys;
  bool chases = false;
  int steps = 0;
};

Whim randomWhim(base::Rng& rng) {
  Whim whim{.chases = rng.oneIn(4), .steps = rng.between(1, rng.oneIn(3) ? 70 : 16)};
  if (const int way = rng.below(5); way < 4) whim.keys.add(way < 2 ? Key::Left : Key::Right);
  if (!rng.oneIn(3)) whim.keys.add(Key::Jump);
  if (rng.oneIn(10)) whim.keys.add(Key::Down);
  if (rng.oneIn(4)) whim.keys.add(Key::Cast);
  return whim;
}

Keys keysOfWhim(const Whim& whim, const World& world, int mostCasts) {
  Keys keys = whim.keys;
  if (world.casts >= mostCasts) keys.remove(Key::Cast);
  // A jump that is held on the ground has been made already.
  if (world.player.state == world::State::Ground && world.previousKeys.has(Key::Jump)) keys.remove(Key::Jump);
  const world::Echo& echo = world.echoes[world.newestEcho];
  if (!whim.chases || !echo.alive()) return keys;
  if (world.player.riding()) return {};
  const world::Units away = echo.pose.feet().x - world.player.feet.x;
  keys = keys & Keys{Key::Jump};
  if (away < -world::kBodyHalfWidth) keys.add(Key::Left);
  if (away > world::kBodyHalfWidth) keys.add(Key::Right);
  return keys;
}

}  // namespace

TileGrid randomMapToProve(base::Rng& rng) {
  TileGrid grid(rng.between(8, 22), rng.between(7, 14));
  const int gap = rng.oneIn(2) ? rng.below(grid.columns()) : grid.columns();
  for (int column = 0; column < grid.columns(); ++column) {
    if (column < gap || column > gap + 7) grid.set({column, grid.rows() - 1}, Tile::Stone);
  }
  for (int count = rng.between(2, 9); count > 0; --count) drawRandomLine(grid, Tile::Stone, 10, rng);
  for (const world::TileInfo& info : world::kTileRegistry) {
    const bool understood = std::ranges::count(understoodTiles(), info.tile) > 0;
    if (understood && info.tile != Tile::Start && rng.oneIn(letterOf(info.tile) ? 6 : 3))
      scatterKind(grid, info, rng);
  }
  const Cell start{rng.below(grid.columns()), grid.rows() - rng.between(2, 5)};
  grid.set(start, Tile::Start);
  grid.set({start.column, start.row + 1}, Tile::Stone);
  return grid;
}

Sighting sightingOf(const World& world) {
  const world::Player& player = world.player;
  Sighting sighting{player, world.casts};
  for (const world::Echo& echo : world.echoes) {
    if (echo.alive()) sighting.echoes.push_back(echo.pose.feet());
  }

  sighting.ridesChanged = player.riding() && !world.echoes[player.carrier].path.kind.plain();
  return sighting;
}

std::vector<Sighting> exploreAtRandom(const world::Level& level, world::RuleSettings settings, int mostCasts,
                                      int steps, base::Rng& rng) {
  std::vector<World> kept{makeWorld(level, settings)};
  std::unordered_set<std::uint64_t> sorts;
  std::vector<Sighting> sightings;
  world::Events events;
  while (std::ssize(sightings) < steps) {
    // The later ones are the further out.
    const int count = static_cast<int>(kept.size());
    World world = kept[std::max(rng.below(count), rng.below(count))];
    const int allowed = rng.between(0, mostCasts);
    for (int whims = rng.between(1, 6); whims > 0; --whims) {
      if (world.over() || rng.oneIn(60)) world = respawned(world);
      for (Whim whim = randomWhim(rng); whim.steps > 0 && !world.over(); --whim.steps) {
        world::step(level, world, keysOfWhim(whim, world, allowed), events);
        sightings.push_back(sightingOf(world));
        // Each cast that is spent makes a world less likely to be kept, or nearly all would have spent all.
        if (!world.over() && rng.oneIn(1 + 3 * world.casts) && sorts.insert(sortOf(world)).second)
          kept.push_back(world);
      }
    }
  }
  return sightings;
}

}  // namespace echoes::analysis::proof
