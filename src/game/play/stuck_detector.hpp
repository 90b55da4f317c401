#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>

#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::game {

enum class StuckReason : std::uint8_t {
  None,
  /// Jumping at the walls on both sides of a small place, as in a pit.
  Trapped,
  /// Long in one room, or jumping again and again at one wall.
  Puzzled,
};

/// Notices a player who looks stuck. Each time that it speaks it waits twice as long, so it never nags.
class StuckDetector {
 public:
  /// Call for each step that is played.
  [[nodiscard]] StuckReason step(const world::World& world, const world::Events& events) {
    using world::EventKind;
    if (events.has(EventKind::Waystone)) *this = {};
    // One who casts is trying an idea, not a wall.
    if (!struggle_ || hasLeft(struggle_->place, world.player) || events.has(EventKind::Cast) ||
        events.has(EventKind::Death)) {
      struggle_ = Struggle{world.player.feet};
    }
    ++inRoom_;
    if (events.has(EventKind::Jump)) ++struggle_->jumps;
    if (pushesAWall(world)) struggle_->walls |= world.previousKeys & kBothSides;

    const StuckReason stuckReason = judge();
    if (stuckReason != StuckReason::None) {
      struggle_.reset();
      inRoom_ = 0;
      patience_ *= 2;
    }
    return stuckReason;
  }

 private:
  static constexpr world::Steps kLongInARoom = 50 * world::kStepsPerSecond;
  static constexpr int kJumpsInAPit = 4;
  static constexpr int kJumpsAtAWall = 12;
  static constexpr world::Keys kBothSides{world::Key::Left, world::Key::Right};

  /// What the player has tried without getting away from one place.
  struct Struggle {
    world::Point place;
    int jumps = 0;
    /// The directions in which they have pushed against a wall.
    world::Keys walls;
  };

  [[nodiscard]] static bool hasLeft(world::Point place, const world::Player& player) {
    return std::abs(player.feet.x - place.x) > 6 * world::kTileSize ||
           (player.state == world::State::Ground && std::abs(player.feet.y - place.y) > world::kTileSize);
  }

  [[nodiscard]] static bool pushesAWall(const world::World& world) {
    const world::Keys sideways = world.previousKeys & kBothSides;
    const int poses = world.recorder.size();
    return !sideways.empty() && sideways != kBothSides && poses >= 3 &&
           world.recorder[poses - 3].feet().x == world.player.feet.x && world.player.velocity.x == 0;
  }

  [[nodiscard]] StuckReason judge() const {
    if (struggle_->walls == kBothSides && struggle_->jumps >= kJumpsInAPit * patience_)
      return StuckReason::Trapped;
    const bool atAWall = !struggle_->walls.empty() && struggle_->jumps >= kJumpsAtAWall * patience_;
    return atAWall || inRoom_ >= kLongInARoom * patience_ ? StuckReason::Puzzled : StuckReason::None;
  }

  std::optional<Struggle> struggle_;
  world::Steps inRoom_ = 0;
  int patience_ = 1;
};

}  // namespace echoes::game
