#pragma once

#include <cstdlib>
#include <vector>

#include "world/world.hpp"

namespace echoes::game {

/// Where a player has been, and where they died. A rewind forgets neither.
class Footprints {
 public:
  /// Ten minutes of moving. Deaths go on being noted.
  static constexpr std::size_t kMostPoints = 36'000;

  /// The player's feet. A respawn begins another.
  [[nodiscard]] const std::vector<std::vector<world::Point>>& trails() const { return trails_; }
  [[nodiscard]] const std::vector<world::Point>& deaths() const { return deaths_; }

  /// Call after each step.
  void note(const world::World& world) {
    const world::Point feet = world.player.feet;
    const bool dead = world.player.state == world::State::Dead;
    if (dead && !wasDead_) deaths_.push_back(feet);
    wasDead_ = dead;
    const world::Point last = trails_.empty() ? world::Point{} : trails_.back().back();
    if (feet == last || ++points_ > kMostPoints) return;
    if (trails_.empty() || std::abs(feet.x - last.x) + std::abs(feet.y - last.y) > world::kTileSize)
      trails_.emplace_back();
    trails_.back().push_back(feet);
  }

 private:
  std::vector<std::vector<world::Point>> trails_;
  std::vector<world::Point> deaths_;
  std::size_t points_ = 0;
  bool wasDead_ = false;
};

}  // namespace echoes::game
