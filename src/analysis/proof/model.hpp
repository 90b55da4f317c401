#pragma once

#include <vector>

#include "world/level.hpp"

namespace echoes::analysis::proof {

using world::Steps;
using world::Units;

static_assert(world::kNewestRules == world::RulesVersion::Two,
              "the proof states the rules a second time: check it against the new version");

/// The tiles whose rules the proof follows. It is a list of its own, so that a new tile is not in it.
[[nodiscard]] std::vector<world::Tile> understoodTiles();

/// What the proof takes the rules to be. Any less than these values makes it unsound.
struct Model {
  Units runSpeed = world::kRunSpeed;
  Units jumpSpeed = world::kJumpSpeed;
  Units cornerSlide = world::kCornerSlide;
  Steps coyoteSteps = world::kCoyoteSteps;
  Steps flameSteps = world::kFlameSteps;
  Steps recordingSteps = world::kRecordingSteps;
  /// How far from an echo's centre that of its rider can be.
  Units topReach = (world::kEchoTopWidth + world::kBodyWidth) / 2 - 1;
  bool spikesKill = true;
  std::vector<world::Tile> tiles = understoodTiles();

  [[nodiscard]] bool understands(const world::TileGrid& grid) const;
};

/// How far a flight has gone: 0 on the ground, then each step of grace, then each speed of a full jump and
/// its fall. A body can do all that it could in any later phase, so only the earliest need be followed.
using Phase = int;
inline constexpr Phase kOnGround = 0;

/// One step up or down, at any speed from `least` to `most`.
struct Move {
  Units least = 0;
  Units most = 0;
  Phase next = kOnGround;
};

/// The moves of each phase. They allow any speed that is further downward than the rules would give.
class Phases {
 public:
  explicit Phases(const Model& model);

  [[nodiscard]] int count() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] const std::vector<Move>& movesOf(Phase phase) const { return moves_[phase]; }
  /// That of a body in the air with this speed, and no jump in hand.
  [[nodiscard]] Phase inAirAt(Units speed) const;

 private:
  [[nodiscard]] std::vector<Move> movesFrom(Units least) const;

  Phase firstInAir_;
  std::vector<Units> airSpeeds_;
  std::vector<std::vector<Move>> moves_;
};

/// The most that an echo moves in one step. It grows with the casts, since a rider adds their own move to
/// their echo's, and the next echo repeats the sum.
struct Stride {
  Units across = 0;
  /// Between two poses that both bear weight, which is all that carries a rider.
  Units carriedAcross = 0;
  Units upOrDown = 0;
  /// How far below a top the feet can be, and be put on it.
  Units lift = 0;
};

/// So many casts that a stride crosses any map.
inline constexpr int kEndlessCasts = 4096;

[[nodiscard]] Stride strideAfter(int casts, const world::Level& level, const Model& model);

}  // namespace echoes::analysis::proof
