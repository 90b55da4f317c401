#include "analysis/jump_reach.hpp"

#include "world/solids.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Cell;

/// As the level is at its start: with every door shut, and every crumble stone standing.
bool blocks(const world::Level& level, Cell cell, world::Approach approach = world::Approach::Side) {
  static constexpr world::World kUntouched{};
  return world::Solids{level, kUntouched}.blocks(cell, cell, approach);
}

bool hasFloor(const world::Level& level, Cell cell) {
  return blocks(level, {cell.column, cell.row + 1}, world::Approach::Above);
}

JumpReach leap(const world::Level& level, Cell cell, int direction) {
  constexpr int kLongestFlight = 120;
  world::World world = world::makeWorldAt({cell});
  const Cell ahead{cell.column + direction, cell.row};
  if (!blocks(level, ahead) && !hasFloor(level, ahead))
    world.player.feet.x += direction * world::kTileSize / 2;
  world.player.velocity.x = direction * world::kRunSpeed;
  world.player.coyote = world::kCoyoteSteps;
  world::Keys keys{world::Key::Jump};
  if (direction != 0) keys.add(direction < 0 ? world::Key::Left : world::Key::Right);

  JumpReach flown{{world.player.feet}};
  world::Events events;
  do {
    world::step(level, world, keys, events);
    flown.path.push_back(world.player.feet);
  } while (world.player.state == world::State::Air && world.clock < kLongestFlight);
  flown.fatal = world.player.state == world::State::Dead;
  return flown;
}

}  // namespace

std::optional<Cell> roomAbove(const world::Level& level, Cell cell) {
  while (cell.row >= 0 && blocks(level, cell)) --cell.row;
  return cell.row >= 0 ? std::optional(cell) : std::nullopt;
}

std::vector<JumpReach> leapsFrom(const world::Level& level, Cell cell) {
  std::optional<Cell> from = roomAbove(level, cell);
  while (from && level.grid().contains(*from) && !hasFloor(level, *from)) ++from->row;
  if (!from || !level.grid().contains(*from)) return {};
  return {leap(level, *from, 0), leap(level, *from, -1), leap(level, *from, 1)};
}

}  // namespace echoes::analysis
