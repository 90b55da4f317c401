#include "analysis/audit/checks/masher.hpp"

#include <algorithm>

#include "world/solids.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

world::Point targetOf(const world::Level& level, const Room& room) {
  if (room.endWaystone) return room.endWaystone->floor();
  const world::Cell from = room.start;
  const std::span<const world::Cell> goals = level.cellsOf(world::Tile::Goal);
  const auto nearest =
      std::ranges::min_element(goals, {}, [from](world::Cell goal) { return tilesBetween(goal, from); });
  return nearest == goals.end() ? from.floor() : nearest->floor();
}

}  // namespace

Masher::Masher(const world::Level& level, const Room& room, AtDoors atDoors)
    : level_(&level),
      room_(&room),
      atDoors_(atDoors),
      target_(targetOf(level, room)),
      world_(room.freshWorld()) {}

bool Masher::meetsObstacle(int heading) const {
  const world::Player& player = world_.player;
  if (heading == 0) return target_.y < player.feet.y;
  if (player.riding()) return true;

  const world::TileGrid& grid = level_->grid();
  const world::Cell ahead = world::cellOfFeet({player.feet.x + heading * world::pixels(8), player.feet.y});
  if (player.velocity.x == 0 && world_.clock > 0) {
    return atDoors_ == AtDoors::Jumps || world::doorsIn(world::infoOf(grid.at(ahead)).traits).empty();
  }
  const world::Cell edge = world::cellOfFeet({player.feet.x - heading * world::pixels(2), player.feet.y});
  const world::Cell floor{edge.column, edge.row + 1};
  const bool firm = world::Solids{*level_, world_}.blocks(floor, floor, world::Approach::Above);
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
  if (cast && world_.casts == 0) lastProgress_ = world_.clock;

  const world::Cell before = world::cellOfFeet(player.feet);
  world::step(*level_, world_, keys, events_);
  route_.push_back(keys);
  const world::Cell cell = world::cellOfFeet(player.feet);
  if (cell != before && std::ranges::find(seen_, cell) == seen_.end()) {
    seen_.push_back(cell);
    lastProgress_ = world_.clock;
  }
}

}  // namespace echoes::analysis
