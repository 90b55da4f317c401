#include "analysis/solver/walker.hpp"

#include <algorithm>

namespace echoes::analysis {
namespace {

using world::Cell;
using world::Key;
using world::Keys;
using world::Steps;
using world::Units;

/// Each habit is taken one time in so many.
namespace habit {
constexpr int kWalkIntoObstacles = 3;
constexpr int kNeverJump = 4;
constexpr int kJumpEarly = 2;
constexpr int kLeanIntoClimbs = 2;
constexpr int kBoardOlderEcho = 4;
constexpr int kBoardMovingEcho = 3;
}  // namespace habit

constexpr Keys withJump(Keys keys, bool jumping) { return jumping ? keys | Keys{Key::Jump} : keys; }

/// What a field says to do in one tile.
struct WalkingPlan {
  WalkingPlan(const DistanceField& way, Cell from, bool leans)
      : cell(from), distance(way.at(from)), bearing(way.bearing(from)), side(bearing.side) {
    constexpr int kLookUp = 3;
    for (int above = 1; leans && bearing.up && side == 0 && above <= kLookUp; ++above)
      side = way.bearing({cell.column, cell.row - above}).side;
  }

  [[nodiscard]] Keys direction(Units x) const {
    return side != 0 ? keysFor(side) : towards(cell.centre().x - x);
  }

  Cell cell;
  int distance;
  Bearing bearing;
  /// That of the bearing, or the one that it will have after a climb.
  int side;
};

bool callsForJump(const Footing& footing, const WalkingPlan& course, world::Point feet, bool early) {
  const Bearing bearing = course.bearing;
  if (bearing.side == 0) return bearing.up;
  return (bearing.up && early) || (!bearing.down && footing.facesObstacle(feet, bearing.side));
}

/// A jump that has been held to its end is -1, so that it is not taken for one still to begin.
constexpr Steps afterAStep(Steps jumpLeft) { return jumpLeft == 1 ? -1 : jumpLeft - 1; }

world::EchoSlot echoToBoard(const world::World& world, base::Rng& rng) {
  const world::EchoSlot slot = rng.oneIn(habit::kBoardOlderEcho) ? 1 - world.newestEcho : world.newestEcho;
  return world.echoes[slot].alive() ? slot : 1 - slot;
}

/// How the player stands to an echo that is to be boarded, where it is or where it will end.
struct Boarding {
  Boarding(const Footing& footing, const world::Player& player, const world::Echo& echo, bool awaitEnd)
      : target(awaitEnd ? echo.path.last().feet() : echo.pose.feet()),
        offset(target.x - player.feet.x),
        noHigher(target.y >= player.feet.y),
        arriving(!awaitEnd || echo.age + 20 >= echo.path.length) {
    // A top may reach far beyond the body.
    if (!awaitEnd && std::abs(offset) > world::kTileSize && echo.isUnder(player.feet.x)) offset = 0;
    atEdge = std::abs(offset) > kBrakingDistance && footing.facesObstacle(player.feet, offset > 0 ? 1 : -1);
  }

  /// How long to hold jump from here: 0 until it is time.
  [[nodiscard]] Steps jumpLength(Units takeOff) const {
    if (!arriving || (!atEdge && std::abs(offset) >= takeOff)) return 0;
    return noHigher && std::abs(offset) < world::pixels(40) ? 5 : 48;
  }
  [[nodiscard]] bool waitsAtEdge() const { return atEdge && !arriving; }

  world::Point target;
  Units offset;
  bool noHigher;
  bool arriving;
  bool atEdge = false;
};

}  // namespace

void Walker::walkTo(Units x, Steps limit) {
  const world::Player& player = world_.player;
  const bool jumpsObstacles = !rng_.oneIn(habit::kWalkIntoObstacles);
  for (bool jumping = false; limit > 0; --limit) {
    const Keys direction = towards(x - player.feet.x);
    if (!isAloft(world_)) {
      if (direction.empty()) return;
      jumping = !jumping && jumpsObstacles && footing_.facesObstacle(player.feet, x > player.feet.x ? 1 : -1);
    }
    const Units before = player.feet.x;
    if (!driver_.press(withJump(direction, jumping))) return;
    if (player.feet.x == before && !isAloft(world_) && player.velocity.x == 0 && world_.heldPlates.empty())
      return;
  }
}

bool Walker::follow(const DistanceField& way, Steps limit) {
  constexpr Steps kPatience = 45;
  const world::Player& player = world_.player;
  const bool early = rng_.oneIn(habit::kJumpEarly);
  const bool leans = rng_.oneIn(habit::kLeanIntoClimbs);
  const bool jumps = !rng_.oneIn(habit::kNeverJump);
  WalkingPlan course(way, driver_.node().cell(), leans);
  int nearest = course.distance;
  bool jumping = isAloft(world_) && world_.previousKeys.has(Key::Jump);
  for (Steps stalled = 0; limit > 0 && stalled < kPatience; --limit, ++stalled) {
    Keys keys = course.direction(player.feet.x);
    if (!isAloft(world_)) {
      jumping =
          jumps && !world_.previousKeys.has(Key::Jump) && callsForJump(footing_, course, player.feet, early);
      if (course.bearing.down && course.side == 0) keys.add(Key::Down);
    }
    const world::Point before = player.feet;
    if (!driver_.press(withJump(keys, jumping))) return false;
    // An echo that still moves may yet open the way.
    if (player.feet == before && !isAloft(world_) &&
        std::ranges::none_of(world_.echoes, &world::Echo::replaying))
      return true;
    if (driver_.node().cell() != course.cell) course = WalkingPlan(way, driver_.node().cell(), leans);
    if (course.distance == 0 && !isAloft(world_)) return true;
    if (course.distance < nearest) stalled = 0;
    nearest = std::min(nearest, course.distance);
  }
  return false;
}

void Walker::boardEcho() {
  const world::Player& player = world_.player;
  const world::EchoSlot slot = echoToBoard(world_, rng_);
  const world::Echo& echo = world_.echoes[slot];
  const bool awaitEnd = echo.path.kind.plain() && !rng_.oneIn(habit::kBoardMovingEcho);
  const Units takeOff = rng_.between(world::pixels(8), world::pixels(80));
  Steps jumpLeft = isAloft(world_) ? 48 : 0;
  for (Steps left = awaitEnd ? 240 : 90; left > 0 && echo.alive() && player.carrier != slot; --left) {
    const Boarding approach(footing_, player, echo, awaitEnd);
    if (!isAloft(world_)) {
      if (jumpLeft != 0) return;
      if (!world_.previousKeys.has(Key::Jump)) jumpLeft = approach.jumpLength(takeOff);
    }
    const Keys direction = jumpLeft == 0 && approach.waitsAtEdge() ? Keys{} : towards(approach.offset);
    if (!driver_.press(withJump(direction, jumpLeft > 0))) return;
    if (jumpLeft > 0) jumpLeft = afterAStep(jumpLeft);
  }
}

}  // namespace echoes::analysis
