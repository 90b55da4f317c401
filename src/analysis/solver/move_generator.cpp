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

bool isAloft(const Trial& trial) { return trial.world.player.state == world::State::Air; }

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
world::EchoSlot echoToBoard(const world::World& world, base::Dice& dice) {
  const world::EchoSlot slot = dice.oneIn(4) ? 1 - world.newestEcho : world.newestEcho;
  return world.echoes[slot].alive() ? slot : 1 - slot;
}

/// How the player stands to an echo that is to be boarded, where it is or where it will end.
struct Approach {
  Approach(const world::Level& level, const world::Player& player, const world::Echo& echo, bool awaitEnd)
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

Mover::Mover(const world::Level& level, const Task& task, const Compass& compass, base::Dice& dice)
    : level_(level), task_(task), compass_(compass), dice_(dice) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    if (info.tile != world::Tile::Shrine && world::platesIn(info.traits).empty()) continue;
    const auto cells = level.cellsOf(info.tile);
    sights_.insert(sights_.end(), cells.begin(), cells.end());
  }
}

bool Mover::press(Trial& trial, Keys keys) {
  if (stopped_) return false;
  world::step(level_, trial.world, keys, events_);
  trial.remember(keys);
  ++simulated_;
  // Every way to win or to die is an event.
  if (!events_.empty()) stopped_ = trial.world.over() || task_.isWonIn(trial.world);
  return !stopped_;
}

bool Mover::mayCast(const Trial& trial) const {
  return trial.world.casts < task_.maxCasts && !trial.world.previousKeys.has(Key::Cast);
}

Keys Mover::randomDirection(const Trial& trial) {
  const int heading = dice_.oneIn(4) ? compass_.heading(trial.cell(), trial.world.ember) : 0;
  if (heading != 0) return {heading > 0 ? Key::Right : Key::Left};
  const int choice = dice_.below(5);
  if (choice == 0) return {};
  return {choice % 2 == 0 ? Key::Right : Key::Left};
}

void Mover::move(Trial& trial) {
  stopped_ = false;
  const world::World& world = trial.world;
  const bool accompanied = world.echoes[0].alive() || world.echoes[1].alive();
  const bool onPlate = !world::platesUnder(level_, world.player.feet).empty();
  const int choice = dice_.below(16);
  if (mayCast(trial) && dice_.oneIn(onPlate ? 3 : 10)) {
    cast(trial);
  } else if (choice < 5 || isAloft(trial)) {
    (accompanied && dice_.oneIn(3)) ? boardEcho(trial) : holdKeys(trial);
  } else if (choice < 8) {
    leap(trial);
  } else if (choice < 9 || (choice < 12 && (world.player.riding() || onPlate))) {
    wait(trial);
  } else if (choice < 12 && accompanied) {
    boardEcho(trial);
  } else if (choice < 11 && mayCast(trial) && world::shrineInReach(level_, world.player.feet)) {
    paceAndCast(trial);
  } else {
    visitSomething(trial);
  }
  if (world.echoes[0].alive() || world.echoes[1].alive()) trial.accompaniedUntil = world.clock;
}

void Mover::holdKeys(Trial& trial) {
  Keys keys = randomDirection(trial);
  if (dice_.oneIn(isAloft(trial) ? 2 : 3)) keys.add(Key::Jump);
  if (dice_.oneIn(10)) keys.add(Key::Down);
  for (Steps left = dice_.between(2, 31); left > 0 && press(trial, keys); --left) {
    if (events_.has(world::EventKind::Land)) break;
  }
}

/// Stops now and then when something happens, as a person would react to it.
void Mover::wait(Trial& trial) {
  const bool watchful = dice_.oneIn(2);
  for (Steps left = dice_.between(4, 32 << dice_.below(3)); left > 0 && press(trial, {}); --left) {
    if (watchful && events_.has(world::EventKind::Door)) break;
  }
}

void Mover::cast(Trial& trial) {
  press(trial, trial.world.previousKeys | Keys{Key::Cast});
  const world::EchoSlot slot = trial.world.newestEcho;
  if (trial.world.echoes[slot].alive())
    trial.outlines[slot] = outlineOf(level_, trial.world.echoes[slot].path);
}

/// A full jump, sometimes with a cast at its peak.
void Mover::leap(Trial& trial) {
  const Keys direction = randomDirection(trial);
  if (trial.world.previousKeys.has(Key::Jump)) press(trial, direction);
  while (press(trial, direction | kJump) && trial.world.player.velocity.y < 0) {
  }
  if (!stopped_ && mayCast(trial) && dice_.oneIn(4)) {
    cast(trial);
    return;
  }
  for (Steps left = dice_.between(0, 48); left > 0 && isAloft(trial) && press(trial, direction | kJump);)
    --left;
}

/// Heads for `x`, mostly jumping at what is in the way.
void Mover::travel(Trial& trial, Units x, Steps limit) {
  const world::Player& player = trial.world.player;
  const bool nimble = !dice_.oneIn(3);
  for (bool jumping = false; limit > 0; --limit) {
    const Keys direction = towards(x - player.feet.x);
    if (!isAloft(trial)) {
      if (direction.empty()) return;
      jumping = !jumping && nimble && facesObstacle(level_, player, x > player.feet.x ? 1 : -1);
    }
    const Units before = player.feet.x;
    if (!press(trial, jumping ? direction | kJump : direction)) return;
    if (player.feet.x == before && !isAloft(trial) && player.velocity.x == 0 &&
        trial.world.heldPlates.empty())
      return;
  }
}

void Mover::visitSomething(Trial& trial) {
  const world::Point feet = trial.world.player.feet;
  if (!sights_.empty() && dice_.oneIn(2)) {
    const world::Point sight = sights_[dice_.below(static_cast<int>(sights_.size()))].floor();
    if (std::abs(sight.x - feet.x) < world::kRecordingSteps * world::kRunSpeed) {
      travel(trial, sight.x + dice_.between(-world::pixels(8), world::pixels(8)), 120);
      return;
    }
  }
  const Units direction = randomDirection(trial).has(Key::Left) ? -1 : 1;
  travel(trial, feet.x + direction * dice_.between(1, 8) * world::kTileSize, 90);
}

/// Makes for an echo, where it is or where it will end, and jumps onto it.
void Mover::boardEcho(Trial& trial) {
  const world::Player& player = trial.world.player;
  const world::EchoSlot slot = echoToBoard(trial.world, dice_);
  const world::Echo& echo = trial.world.echoes[slot];
  const bool awaitEnd = !echo.path.mirrored && !dice_.oneIn(3);
  const Units takeOff = dice_.between(world::pixels(8), world::pixels(80));
  Steps jumpLeft = isAloft(trial) ? 48 : 0;
  for (Steps left = awaitEnd ? 240 : 90; left > 0 && echo.alive() && player.carrier != slot; --left) {
    const Approach approach(level_, player, echo, awaitEnd);
    if (!isAloft(trial)) {
      if (jumpLeft != 0) return;
      if (!trial.world.previousKeys.has(Key::Jump)) jumpLeft = approach.jumpLength(takeOff);
    }
    const Keys direction = jumpLeft == 0 && approach.waitsAtEdge() ? Keys{} : towards(approach.offset);
    if (!press(trial, jumpLeft > 0 ? direction | kJump : direction)) return;
    if (jumpLeft > 0) jumpLeft = afterAStep(jumpLeft);
  }
}

/// Stands, walks off and comes back to cast, all in one recording: an echo that can be ridden.
void Mover::paceAndCast(Trial& trial) {
  const Units home = trial.world.player.feet.x;
  const Units direction = dice_.oneIn(2) ? 1 : -1;
  for (Steps left = dice_.between(10, 100); left > 0 && press(trial, {});) --left;
  travel(trial, home + direction * dice_.between(world::pixels(32), world::pixels(160)), 100);
  for (Steps left = 100; left > 0 && !world::shrineInReach(level_, trial.world.player.feet); --left) {
    if (!press(trial, towards(home - trial.world.player.feet.x))) return;
  }
  if (!stopped_ && !dice_.oneIn(3)) cast(trial);
}

}  // namespace echoes::analysis
