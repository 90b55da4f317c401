#include "analysis/solver/move_generator.hpp"

#include <cstdlib>

#include "world/plates.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using world::Key;
using world::Keys;
using world::Steps;
using world::Units;

constexpr Keys kJump{Key::Jump};
/// A body at full speed slides this far once its keys are released, and a little more.
constexpr Units kBrakingDistance = world::pixels(3);

Keys towards(Units offset) {
  if (std::abs(offset) <= kBrakingDistance) return {};
  return {offset > 0 ? Key::Right : Key::Left};
}

bool isAloft(const SearchNode& node) { return node.world.player.state == world::State::Air; }

/// Whether a wall, spikes or a drop lies just ahead of a walking player.
bool facesObstacle(const world::Level& level, const world::Player& player, int direction) {
  const world::Cell ahead = world::cellOfFeet({player.feet.x + direction * world::pixels(10), player.feet.y});
  const world::Tile tile = level.grid().at(ahead);
  const world::Cell below{world::tileIndex(player.feet.x - direction * world::pixels(2)), ahead.row + 1};
  const world::Tile floor = level.grid().at(below);
  return tile == world::Tile::Stone || tile == world::Tile::Spikes || floor == world::Tile::Empty ||
         floor == world::Tile::Spikes;
}

/// A jump that has been held to its end is -1, so that it is not taken for one still to begin.
constexpr Steps afterAStep(Steps jumpLeft) { return jumpLeft == 1 ? -1 : jumpLeft - 1; }

/// Mostly the newest.
world::EchoSlot echoToBoard(const world::World& world, base::Rng& rng) {
  const world::EchoSlot slot = rng.oneIn(4) ? 1 - world.newestEcho : world.newestEcho;
  return world.echoes[slot].alive() ? slot : 1 - slot;
}

/// How the player stands to an echo that is to be boarded, where it is or where it will end.
struct Boarding {
  Boarding(const world::Level& level, const world::Player& player, const world::Echo& echo, bool awaitEnd)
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

MoveGenerator::MoveGenerator(const world::Level& level, const Task& task, const DistanceField& distances,
                             base::Rng& rng)
    : level_(level), task_(task), distances_(distances), rng_(rng) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (info.tile != world::Tile::Shrine && world::platesIn(info.traits).empty()) continue;
    const auto cells = level.cellsOf(info.tile);
    sights_.insert(sights_.end(), cells.begin(), cells.end());
  }
}

bool MoveGenerator::press(SearchNode& node, Keys keys) {
  if (stopped_) return false;
  world::step(level_, node.world, keys, events_);
  node.remember(keys);
  ++simulated_;
  // Every way to win or to die is an event.
  if (!events_.empty()) stopped_ = node.world.over() || task_.isWonIn(node.world);
  return !stopped_;
}

bool MoveGenerator::mayCast(const SearchNode& node) const {
  return node.world.casts < task_.maxCasts && !node.world.previousKeys.has(Key::Cast);
}

Keys MoveGenerator::randomDirection(const SearchNode& node) {
  const int heading = rng_.oneIn(4) ? distances_.heading(node.cell(), node.world.ember) : 0;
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
  const int choice = rng_.below(16);
  if (mayCast(node) && rng_.oneIn(onPlate ? 3 : 10)) {
    cast(node);
  } else if (choice < 5 || isAloft(node)) {
    (accompanied && rng_.oneIn(3)) ? boardEcho(node) : holdKeys(node);
  } else if (choice < 8) {
    leap(node);
  } else if (choice < 9 || (choice < 12 && (world.player.riding() || onPlate))) {
    wait(node);
  } else if (choice < 12 && accompanied) {
    boardEcho(node);
  } else if (choice < 11 && mayCast(node) &&
             world::castTileInReach(level_, world::kCastTiles.front(), world.player.feet)) {
    paceAndCast(node);
  } else {
    visitSomething(node);
  }
  if (world.echoes[0].alive() || world.echoes[1].alive()) node.accompaniedUntil = world.clock;
}

void MoveGenerator::holdKeys(SearchNode& node) {
  Keys keys = randomDirection(node);
  if (rng_.oneIn(isAloft(node) ? 2 : 3)) keys.add(Key::Jump);
  if (rng_.oneIn(10)) keys.add(Key::Down);
  for (Steps left = rng_.between(2, 31); left > 0 && press(node, keys); --left) {
    if (events_.has(world::EventKind::Land)) break;
  }
}

/// Stops now and then when something happens, as a person would react to it.
void MoveGenerator::wait(SearchNode& node) {
  const bool watchful = rng_.oneIn(2);
  for (Steps left = rng_.between(4, 32 << rng_.below(3)); left > 0 && press(node, {}); --left) {
    if (watchful && events_.has(world::EventKind::Door)) break;
  }
}

void MoveGenerator::cast(SearchNode& node) {
  press(node, node.world.previousKeys | Keys{Key::Cast});
  const world::EchoSlot slot = node.world.newestEcho;
  if (node.world.echoes[slot].alive()) node.outlines[slot] = outlineOf(level_, node.world.echoes[slot].path);
}

/// A full jump, sometimes with a cast at its peak.
void MoveGenerator::leap(SearchNode& node) {
  const Keys direction = randomDirection(node);
  if (node.world.previousKeys.has(Key::Jump)) press(node, direction);
  while (press(node, direction | kJump) && node.world.player.velocity.y < 0) {
  }
  if (!stopped_ && mayCast(node) && rng_.oneIn(4)) {
    cast(node);
    return;
  }
  for (Steps left = rng_.between(0, 48); left > 0 && isAloft(node) && press(node, direction | kJump);) --left;
}

/// Heads for `x`, mostly jumping at what is in the way.
void MoveGenerator::travel(SearchNode& node, Units x, Steps limit) {
  const world::Player& player = node.world.player;
  const bool nimble = !rng_.oneIn(3);
  for (bool jumping = false; limit > 0; --limit) {
    const Keys direction = towards(x - player.feet.x);
    if (!isAloft(node)) {
      if (direction.empty()) return;
      jumping = !jumping && nimble && facesObstacle(level_, player, x > player.feet.x ? 1 : -1);
    }
    const Units before = player.feet.x;
    if (!press(node, jumping ? direction | kJump : direction)) return;
    if (player.feet.x == before && !isAloft(node) && player.velocity.x == 0 && node.world.heldPlates.empty())
      return;
  }
}

void MoveGenerator::visitSomething(SearchNode& node) {
  const world::Point feet = node.world.player.feet;
  if (!sights_.empty() && rng_.oneIn(2)) {
    const world::Point sight = sights_[rng_.below(static_cast<int>(sights_.size()))].floor();
    if (std::abs(sight.x - feet.x) < world::kRecordingSteps * world::kRunSpeed) {
      travel(node, sight.x + rng_.between(-world::pixels(8), world::pixels(8)), 120);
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
  const bool awaitEnd = !echo.path.kind.has(world::Tile::Shrine) && !rng_.oneIn(3);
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
  for (Steps left = 100;
       left > 0 && !world::castTileInReach(level_, world::kCastTiles.front(), node.world.player.feet);
       --left) {
    if (!press(node, towards(home - node.world.player.feet.x))) return;
  }
  if (!stopped_ && !rng_.oneIn(3)) cast(node);
}

}  // namespace echoes::analysis
