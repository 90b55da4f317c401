#include "game/play/stuck_detector.hpp"

#include <cstdlib>

namespace echoes::game {
namespace {

using world::EventKind;
using world::Key;

constexpr world::Steps kLongInARoom = 50 * world::kStepsPerSecond;
constexpr int kJumpsInAPit = 4;
constexpr int kJumpsAtAWall = 12;
constexpr world::Keys kBothSides{Key::Left, Key::Right};

bool hasLeft(world::Point place, const world::Player& player) {
  return std::abs(player.feet.x - place.x) > 6 * world::kTileSize ||
         (player.state == world::State::Ground && std::abs(player.feet.y - place.y) > world::kTileSize);
}

bool pushesAWall(const world::World& world) {
  const world::Keys sideways = world.previousKeys & kBothSides;
  const int poses = world.recorder.size();
  return !sideways.empty() && sideways != kBothSides && poses >= 3 &&
         world.recorder[poses - 3].feet().x == world.player.feet.x && world.player.velocity.x == 0;
}

}  // namespace

StuckReason StuckDetector::step(const world::World& world, const world::Events& events) {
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

StuckReason StuckDetector::judge() const {
  if (struggle_->walls == kBothSides && struggle_->jumps >= kJumpsInAPit * patience_)
    return StuckReason::Trapped;
  const bool atAWall = !struggle_->walls.empty() && struggle_->jumps >= kJumpsAtAWall * patience_;
  return atAWall || inRoom_ >= kLongInARoom * patience_ ? StuckReason::Puzzled : StuckReason::None;
}

}  // namespace echoes::game
