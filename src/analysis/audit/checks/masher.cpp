#include "analysis/audit/checks/masher.hpp"

#include <algorithm>

namespace echoes::analysis {
namespace {

world::Point targetOf(const Course& course) {
  if (course.task.waystone) return course.task.waystone->floor();
  const world::Cell from = course.task.from;
  const std::span<const world::Cell> goals = course.level->cellsOf(world::Tile::Goal);
  const auto nearest =
      std::ranges::min_element(goals, {}, [from](world::Cell goal) { return tilesBetween(goal, from); });
  return nearest == goals.end() ? from.floor() : nearest->floor();
}

}  // namespace

Masher::Masher(const Course& course, AtDoors atDoors)
    : course_(course), atDoors_(atDoors), target_(targetOf(course)), world_(course.task.startingWorld()) {}

bool Masher::meetsObstacle(int heading) const {
  using world::Trait;
  const world::Player& player = world_.player;
  if (heading == 0) return target_.y < player.feet.y;
  if (player.riding()) return true;

  const world::TileGrid& grid = course_.level->grid();
  const world::Cell ahead = world::cellOfFeet({player.feet.x + heading * world::pixels(8), player.feet.y});
  if (player.velocity.x == 0 && world_.clock > 0) {
    return atDoors_ == AtDoors::Jumps || world::doorsIn(world::infoOf(grid.at(ahead)).traits).empty();
  }
  const world::Cell edge = world::cellOfFeet({player.feet.x - heading * world::pixels(2), player.feet.y});
  const world::Traits floor = world::infoOf(grid.at({edge.column, edge.row + 1})).traits;
  const bool firm = floor.hasAny({Trait::Solid, Trait::Ledge, Trait::Crumble}) ||
                    !world::doorsIn(floor).without(world_.openDoors).empty();
  return !firm || grid.at(ahead) == world::Tile::Spikes;
}

void Masher::play(bool cast) {
  using world::Key;
  const world::Player& player = world_.player;
  const world::Units away = target_.x - player.feet.x;
  const int heading = (away > world::kBodyHalfWidth ? 1 : 0) - (away < -world::kBodyHalfWidth ? 1 : 0);
  const bool jumpHeld = world_.previousKeys.has(Key::Jump);
  const bool grounded = player.state == world::State::Ground;

  world::Keys keys;
  if (heading != 0) keys.add(heading > 0 ? Key::Right : Key::Left);
  // Every jump is a full one, and the key comes up on the way down, ready for the next.
  if (grounded ? !jumpHeld && meetsObstacle(heading) : jumpHeld && player.velocity.y < world::kHangSpeed) {
    keys.add(Key::Jump);
  }
  if (cast) keys.add(Key::Cast);
  if (cast && world_.casts == 0) lastNews_ = world_.clock;

  const world::Cell before = world::cellOfFeet(player.feet);
  world::step(*course_.level, world_, keys, events_);
  route_.push_back(keys);
  const world::Cell cell = world::cellOfFeet(player.feet);
  if (cell != before && std::ranges::find(seen_, cell) == seen_.end()) {
    seen_.push_back(cell);
    lastNews_ = world_.clock;
  }
}

}  // namespace echoes::analysis
