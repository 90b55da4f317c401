#include "analysis/solver/move_generator.hpp"

#include <array>
#include <cstdlib>
#include <numeric>

#include "world/plates.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Key;
using world::Keys;
using world::Steps;
using world::Units;

enum class Move : std::uint8_t {
  /// Holds some keys, or now and then boards an echo. In the air it is the only move.
  Wander,
  Leap,
  Wait,
  /// Waits on a plate or on an echo, or boards one. With none of those, it is a `Visit`.
  UseWhatIsHere,
  /// The same, but with none of those it records an echo to ride, if a tile in reach would change the cast.
  UseWhatIsHereOrPace,
  /// Walks to a plate, to a tile that changes a cast, or a few tiles along.
  Visit,
};

struct WeightedMove {
  Move move;
  int weight;
};

/// What is tried when no cast is made. A change to any of the odds changes what every seed finds.
constexpr auto kMoves = std::to_array<WeightedMove>({
    {Move::Wander, 5},
    {Move::Leap, 3},
    {Move::Wait, 1},
    {Move::UseWhatIsHereOrPace, 2},
    {Move::UseWhatIsHere, 1},
    {Move::Visit, 4},
});

/// The choices within moves. Each is made one time in so many.
namespace one_in {
constexpr int kCast = 10;
constexpr int kCastOnPlate = 3;
constexpr int kCastAtPeak = 4;
constexpr int kNoCastAfterPacing = 3;
constexpr int kHeadForTarget = 4;
constexpr int kHeadForDestination = 2;
constexpr int kHoldJump = 3;
constexpr int kHoldJumpAloft = 2;
constexpr int kHoldDown = 10;
constexpr int kStopWaitingAtDoor = 2;
constexpr int kWalkIntoObstacles = 3;
constexpr int kBoardWhenWandering = 3;
constexpr int kBoardOlderEcho = 4;
constexpr int kBoardMovingEcho = 3;
}  // namespace one_in

Move randomMove(base::Rng& rng) {
  constexpr int kTotal = std::accumulate(kMoves.begin(), kMoves.end(), 0,
                                         [](int sum, WeightedMove each) { return sum + each.weight; });
  int roll = rng.below(kTotal);
  const WeightedMove* chosen = kMoves.data();
  for (; roll >= chosen->weight; ++chosen) roll -= chosen->weight;
  return chosen->move;
}

constexpr Keys kJump{Key::Jump};
/// A body at full speed slides this far once its keys are released, and a little more.
constexpr Units kBrakingDistance = world::pixels(3);

Keys towards(Units offset) {
  if (std::abs(offset) <= kBrakingDistance) return {};
  return {offset > 0 ? Key::Right : Key::Left};
}

bool isAloft(const SearchNode& node) { return node.world.player.state == world::State::Air; }

bool changesCast(const Level& level, const SearchNode& node) {
  return !world::kindOfCastAt(level, node.world.player.feet).plain();
}

/// Whether a wall, spikes or a drop lies just ahead of a walking player.
bool facesObstacle(const Level& level, const world::Player& player, int direction) {
  const world::Cell ahead = world::cellOfFeet({player.feet.x + direction * world::pixels(10), player.feet.y});
  const world::Tile tile = level.grid().at(ahead);
  const world::Cell below{world::tileIndex(player.feet.x - direction * world::pixels(2)), ahead.row + 1};
  const world::Tile floor = level.grid().at(below);
  return tile == world::Tile::Stone || tile == world::Tile::Spikes || floor == world::Tile::Empty ||
         floor == world::Tile::Spikes;
}

/// A jump that has been held to its end is -1, so that it is not taken for one still to begin.
constexpr Steps afterAStep(Steps jumpLeft) { return jumpLeft == 1 ? -1 : jumpLeft - 1; }

world::EchoSlot echoToBoard(const world::World& world, base::Rng& rng) {
  const world::EchoSlot slot = rng.oneIn(one_in::kBoardOlderEcho) ? 1 - world.newestEcho : world.newestEcho;
  return world.echoes[slot].alive() ? slot : 1 - slot;
}

/// How the player stands to an echo that is to be boarded, where it is or where it will end.
struct Boarding {
  Boarding(const Level& level, const world::Player& player, const world::Echo& echo, bool awaitEnd)
      : target(awaitEnd ? echo.path.last().feet() : echo.pose.feet()),
        offset(target.x - player.feet.x),
        noHigher(target.y >= player.feet.y),
        arriving(!awaitEnd || echo.age + 20 >= echo.path.length),
        atEdge(std::abs(offset) > kBrakingDistance && facesObstacle(level, player, offset > 0 ? 1 : -1)) {}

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
  bool atEdge;
};

}  // namespace

MoveGenerator::MoveGenerator(const Level& level, const Room& room, const DistanceField& distances,
                             base::Rng& rng)
    : level_(level), room_(room), distances_(distances), rng_(rng) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (!info.cast && world::platesIn(info.traits).empty()) continue;
    const auto cells = level.cellsOf(info.tile);
    destinations_.insert(destinations_.end(), cells.begin(), cells.end());
  }
}

bool MoveGenerator::press(SearchNode& node, Keys keys) {
  if (stopped_) return false;
  world::step(level_, node.world, keys, events_);
  node.remember(keys);
  ++simulated_;
  // Every way to win or to die is an event.
  if (!events_.empty()) stopped_ = node.world.over() || room_.isWonIn(node.world);
  return !stopped_;
}

bool MoveGenerator::mayCast(const SearchNode& node) const {
  return node.world.casts < room_.maxCasts && !node.world.previousKeys.has(Key::Cast);
}

Keys MoveGenerator::randomDirection(const SearchNode& node) {
  const int heading =
      rng_.oneIn(one_in::kHeadForTarget) ? distances_.heading(node.cell(), node.world.ember) : 0;
  if (heading != 0) return {heading > 0 ? Key::Right : Key::Left};
  const int choice = rng_.below(5);
  if (choice == 0) return {};
  return {choice % 2 == 0 ? Key::Right : Key::Left};
}

void MoveGenerator::move(SearchNode& node) {
  stopped_ = false;
  const world::World& world = node.world;
  const bool accompanied = world.echoes[0].alive() || world.echoes[1].alive();
  const bool onPlate = !world::platesUnder(level_, world.player.feet).empty();
  const Move chosen = randomMove(rng_);
  const bool usesWhatIsHere = chosen == Move::UseWhatIsHere || chosen == Move::UseWhatIsHereOrPace;
  if (mayCast(node) && rng_.oneIn(onPlate ? one_in::kCastOnPlate : one_in::kCast)) {
    cast(node);
  } else if (chosen == Move::Wander || isAloft(node)) {
    (accompanied && rng_.oneIn(one_in::kBoardWhenWandering)) ? boardEcho(node) : holdKeys(node);
  } else if (chosen == Move::Leap) {
    leap(node);
  } else if (chosen == Move::Wait || (usesWhatIsHere && (world.player.riding() || onPlate))) {
    wait(node);
  } else if (usesWhatIsHere && accompanied) {
    boardEcho(node);
  } else if (chosen == Move::UseWhatIsHereOrPace && mayCast(node) && changesCast(level_, node)) {
    paceAndCast(node);
  } else {
    visitSomething(node);
  }
  if (world.echoes[0].alive() || world.echoes[1].alive()) node.accompaniedUntil = world.clock;
}

void MoveGenerator::holdKeys(SearchNode& node) {
  Keys keys = randomDirection(node);
  if (rng_.oneIn(isAloft(node) ? one_in::kHoldJumpAloft : one_in::kHoldJump)) keys.add(Key::Jump);
  if (rng_.oneIn(one_in::kHoldDown)) keys.add(Key::Down);
  for (Steps left = rng_.between(2, 31); left > 0 && press(node, keys); --left) {
    if (events_.has(world::EventKind::Land)) break;
  }
}

/// Stops now and then when something happens, as a person would react to it.
void MoveGenerator::wait(SearchNode& node) {
  const bool watchful = rng_.oneIn(one_in::kStopWaitingAtDoor);
  for (Steps left = rng_.between(4, 32 << rng_.below(3)); left > 0 && press(node, {}); --left) {
    if (watchful && events_.has(world::EventKind::Door)) break;
  }
}

void MoveGenerator::cast(SearchNode& node) {
  press(node, node.world.previousKeys | Keys{Key::Cast});
  const world::EchoSlot slot = node.world.newestEcho;
  if (node.world.echoes[slot].alive()) node.summaries[slot] = summaryOf(level_, node.world.echoes[slot].path);
}

/// A full jump, sometimes with a cast at its peak.
void MoveGenerator::leap(SearchNode& node) {
  const Keys direction = randomDirection(node);
  if (node.world.previousKeys.has(Key::Jump)) press(node, direction);
  while (press(node, direction | kJump) && node.world.player.velocity.y < 0) {
  }
  if (!stopped_ && mayCast(node) && rng_.oneIn(one_in::kCastAtPeak)) {
    cast(node);
    return;
  }
  for (Steps left = rng_.between(0, 48); left > 0 && isAloft(node) && press(node, direction | kJump);) --left;
}

/// Heads for `x`, mostly jumping at what is in the way.
void MoveGenerator::travel(SearchNode& node, Units x, Steps limit) {
  const world::Player& player = node.world.player;
  const bool jumpsObstacles = !rng_.oneIn(one_in::kWalkIntoObstacles);
  for (bool jumping = false; limit > 0; --limit) {
    const Keys direction = towards(x - player.feet.x);
    if (!isAloft(node)) {
      if (direction.empty()) return;
      jumping = !jumping && jumpsObstacles && facesObstacle(level_, player, x > player.feet.x ? 1 : -1);
    }
    const Units before = player.feet.x;
    if (!press(node, jumping ? direction | kJump : direction)) return;
    if (player.feet.x == before && !isAloft(node) && player.velocity.x == 0 && node.world.heldPlates.empty())
      return;
  }
}

void MoveGenerator::visitSomething(SearchNode& node) {
  const world::Point feet = node.world.player.feet;
  if (!destinations_.empty() && rng_.oneIn(one_in::kHeadForDestination)) {
    const world::Point destination =
        destinations_[rng_.below(static_cast<int>(destinations_.size()))].floor();
    if (std::abs(destination.x - feet.x) < world::kRecordingSteps * world::kRunSpeed) {
      travel(node, destination.x + rng_.between(-world::pixels(8), world::pixels(8)), 120);
      return;
    }
  }
  const Units direction = randomDirection(node).has(Key::Left) ? -1 : 1;
  travel(node, feet.x + direction * rng_.between(1, 8) * world::kTileSize, 90);
}

/// Makes for an echo, where it is or where it will end, and jumps onto it.
void MoveGenerator::boardEcho(SearchNode& node) {
  const world::Player& player = node.world.player;
  const world::EchoSlot slot = echoToBoard(node.world, rng_);
  const world::Echo& echo = node.world.echoes[slot];
  const bool awaitEnd = echo.path.kind.plain() && !rng_.oneIn(one_in::kBoardMovingEcho);
  const Units takeOff = rng_.between(world::pixels(8), world::pixels(80));
  Steps jumpLeft = isAloft(node) ? 48 : 0;
  for (Steps left = awaitEnd ? 240 : 90; left > 0 && echo.alive() && player.carrier != slot; --left) {
    const Boarding approach(level_, player, echo, awaitEnd);
    if (!isAloft(node)) {
      if (jumpLeft != 0) return;
      if (!node.world.previousKeys.has(Key::Jump)) jumpLeft = approach.jumpLength(takeOff);
    }
    const Keys direction = jumpLeft == 0 && approach.waitsAtEdge() ? Keys{} : towards(approach.offset);
    if (!press(node, jumpLeft > 0 ? direction | kJump : direction)) return;
    if (jumpLeft > 0) jumpLeft = afterAStep(jumpLeft);
  }
}

/// Stands, walks off and comes back to cast, all in one recording: an echo that can be ridden.
void MoveGenerator::paceAndCast(SearchNode& node) {
  const Units home = node.world.player.feet.x;
  const Units direction = rng_.oneIn(2) ? 1 : -1;
  for (Steps left = rng_.between(10, 100); left > 0 && press(node, {});) --left;
  travel(node, home + direction * rng_.between(world::pixels(32), world::pixels(160)), 100);
  for (Steps left = 100; left > 0 && !changesCast(level_, node); --left) {
    if (!press(node, towards(home - node.world.player.feet.x))) return;
  }
  if (!stopped_ && !rng_.oneIn(one_in::kNoCastAfterPacing)) cast(node);
}

}  // namespace echoes::analysis
