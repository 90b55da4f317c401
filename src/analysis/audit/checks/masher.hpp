#pragma once

#include <algorithm>
#include <vector>

#include "analysis/route.hpp"
#include "world/solids.hpp"
#include "world/step.hpp"

namespace echoes::analysis {

/// A player with no idea: runs at the target, and jumps at walls, gaps and spikes. Copy one to branch its
/// run.
class Masher {
 public:
  /// A shut door, or any tile that is solid only at times, may be taken for a wall or leant on until it
  /// opens.
  enum class AtDoors : std::uint8_t { Jumps, Leans };

  /// The level and the room must outlive it.
  Masher(const Level& level, const Room& room, AtDoors atDoors)
      : level_(&level),
        room_(&room),
        atDoors_(atDoors),
        target_(targetOf(level, room)),
        world_(room.freshWorld()) {}

  /// Plays one step, with `cast` down or not.
  void play(bool cast) {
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

  [[nodiscard]] bool won() const { return room_->isWonIn(world_); }
  /// It has won, died, or reached no new tile and made no first cast in `patience` steps.
  [[nodiscard]] bool finished(world::Steps patience) const {
    return world_.over() || won() || world_.clock - lastProgress_ > patience;
  }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  static world::Point targetOf(const Level& level, const Room& room) {
    if (room.endWaystone) return room.endWaystone->floor();
    const world::Cell from = room.start;
    const std::span<const world::Cell> goals = level.cellsOf(world::Tile::Goal);
    const auto nearest =
        std::ranges::min_element(goals, {}, [from](world::Cell goal) { return tilesBetween(goal, from); });
    return nearest == goals.end() ? from.floor() : nearest->floor();
  }

  [[nodiscard]] bool meetsObstacle(int heading) const {
    const world::Player& player = world_.player;
    if (heading == 0) return target_.y < player.feet.y;
    // A shadow is a floor, to be run along as far as it goes.
    if (player.riding()) {
      const world::Echo& echo = world_.echoes[player.carrier];
      if (echo.shadow.empty() || !echo.isUnder(player.feet.x + heading * world::pixels(8))) return true;
      return player.velocity.x == 0;
    }

    const world::Cell ahead = world::cellOfFeet({player.feet.x + heading * world::pixels(8), player.feet.y});
    const world::Traits traitsAhead = world::infoOf(level_->grid().at(ahead)).traits;
    if (player.velocity.x == 0 && world_.clock > 0) {
      return atDoors_ == AtDoors::Jumps || !traitsAhead.hasAny(world::kSolidAtTimes);
    }
    const world::Cell edge = world::cellOfFeet({player.feet.x - heading * world::pixels(2), player.feet.y});
    const world::Cell floor{edge.column, edge.row + 1};
    const bool firm = world::Solids{*level_, world_}.blocks(floor, floor, world::Approach::Above);
    return !firm || traitsAhead.has(world::Trait::Deadly);
  }

  const Level* level_;
  const Room* room_;
  AtDoors atDoors_;
  world::Point target_;
  /// Few enough to search, and far smaller to copy than a map of them.
  std::vector<world::Cell> seen_;
  world::Steps lastProgress_ = 0;
  Route route_;
  world::Events events_;
  world::World world_;
};

}  // namespace echoes::analysis
