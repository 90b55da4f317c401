#include "analysis/solver/move_generator.hpp"

#include <array>
#include <numeric>

#include "world/plates.hpp"

namespace echoes::analysis {
namespace {

using world::Key;
using world::Keys;
using world::Steps;

enum class Move : std::uint8_t {
  /// Holds some keys, or now and then boards an echo.
  Wander,
  Leap,
  Wait,
  /// Waits on a plate or on an echo, or boards one. With none of those, it is a `Stroll`.
  UseWhatIsHere,
  /// The same, but with none of those it records an echo to ride.
  UseWhatIsHereOrPace,
  /// Walks a few tiles along.
  Stroll,
  /// Makes for a landmark.
  Visit,
  /// Makes for the room's end.
  PressOn,
  /// Takes the recording to a tile that changes it, and casts.
  CastAtTile,
};

struct WeightedMove {
  Move move;
  int weight;
};

/// What is tried when no cast is made. A change to any of the odds changes what every seed finds.
constexpr auto kWeightedMoves = std::to_array<WeightedMove>({
    {Move::Wander, 4},
    {Move::Leap, 3},
    {Move::Wait, 1},
    {Move::UseWhatIsHereOrPace, 2},
    {Move::UseWhatIsHere, 1},
    {Move::Stroll, 3},
    {Move::Visit, 2},
    {Move::PressOn, 5},
    {Move::CastAtTile, 1},
});

/// The choices within moves. Each is made one time in so many.
namespace one_in {
constexpr int kCast = 12;
constexpr int kCastOnSwitch = 3;
constexpr int kCastAtPeak = 5;
constexpr int kCastAfterErrand = 5;
constexpr int kStandAfterErrand = 6;
constexpr int kNoCastAfterPacing = 3;
constexpr int kPaceAnywhere = 6;
constexpr int kBoardAfterCast = 3;
constexpr int kPaceToCastTile = 2;
constexpr int kNoRideAfterBoarding = 4;
constexpr int kHeadForTarget = 4;
constexpr int kHoldJump = 3;
constexpr int kHoldJumpAloft = 2;
constexpr int kHoldDown = 10;
constexpr int kStopWaitingAtDoor = 2;
constexpr int kBoardWhenWandering = 3;
}  // namespace one_in

constexpr Steps kMostStepsOffEarly = 16;
/// Others may take twice and four times as long.
constexpr Steps kShortErrand = 60;

Move randomMove(base::Rng& rng) {
  constexpr int kTotal = std::accumulate(kWeightedMoves.begin(), kWeightedMoves.end(), 0,
                                         [](int sum, WeightedMove each) { return sum + each.weight; });
  int roll = rng.below(kTotal);
  const WeightedMove* chosen = kWeightedMoves.data();
  for (; roll >= chosen->weight; ++chosen) roll -= chosen->weight;
  return chosen->move;
}

}  // namespace

Keys MoveGenerator::randomDirection() {
  if (rng_.oneIn(one_in::kHeadForTarget)) {
    const int side = terrain_.wayOn(world_.ember).bearing(driver_.node().cell()).side;
    if (side != 0) return keysFor(side);
  }
  const int choice = rng_.below(5);
  if (choice == 0) return {};
  return {choice % 2 == 0 ? Key::Right : Key::Left};
}

bool MoveGenerator::changesCast() const {
  return !world::kindOfCastAt(terrain_.level(), world_.player.feet).plain();
}

void MoveGenerator::move() {
  const bool onPlate = !world::platesUnder(terrain_.level(), world_.player.feet).empty();
  const Move chosen = randomMove(rng_);
  const bool onSwitch =
      onPlate || (terrain_.switchAt(driver_.node().cell()) >= Terrain::kByCastTile && changesCast());
  const bool justCast = world_.previousKeys.has(Key::Cast);
  if (justCast && !onPlate && rng_.oneIn(one_in::kBoardAfterCast)) {
    boardAndRide();
  } else if (driver_.mayCast() && rng_.oneIn(onSwitch ? one_in::kCastOnSwitch : one_in::kCast)) {
    cast();
  } else if (chosen == Move::Visit) {
    runErrand(terrain_.wayToALandmark(driver_.node().cell(), rng_));
  } else if (chosen == Move::PressOn) {
    runErrand(&terrain_.wayOn(world_.ember));
  } else if (chosen == Move::CastAtTile) {
    if (!goAndChangeCast()) holdKeys();
  } else if (chosen == Move::Wander || isAloft(world_)) {
    wander();
  } else if (chosen == Move::Leap) {
    leap();
  } else if (chosen == Move::Wait) {
    wait();
  } else if (chosen == Move::Stroll) {
    stroll();
  } else {
    useWhatIsHere(onPlate, chosen == Move::UseWhatIsHereOrPace);
  }
}

void MoveGenerator::wander() {
  (driver_.node().accompanied() && rng_.oneIn(one_in::kBoardWhenWandering)) ? boardAndRide() : holdKeys();
}

void MoveGenerator::useWhatIsHere(bool onPlate, bool mayPace) {
  if (world_.player.riding() || onPlate) {
    wait();
  } else if (driver_.node().accompanied()) {
    boardAndRide();
  } else if (mayPace && (changesCast() || rng_.oneIn(one_in::kPaceAnywhere))) {
    paceAndCast();
  } else {
    stroll();
  }
}

void MoveGenerator::holdKeys() {
  Keys keys = randomDirection();
  if (rng_.oneIn(isAloft(world_) ? one_in::kHoldJumpAloft : one_in::kHoldJump)) keys.add(Key::Jump);
  if (rng_.oneIn(one_in::kHoldDown)) keys.add(Key::Down);
  for (Steps left = rng_.between(2, 31); left > 0 && driver_.press(keys); --left) {
    if (driver_.events().has(world::EventKind::Land)) break;
  }
}

/// Stops now and then when something happens, as a person would react to it.
void MoveGenerator::wait() {
  const bool watchful = rng_.oneIn(one_in::kStopWaitingAtDoor);
  for (Steps left = rng_.between(4, 32 << rng_.below(3)); left > 0 && driver_.press({}); --left) {
    if (watchful && driver_.events().has(world::EventKind::Door)) break;
  }
}

void MoveGenerator::stand(Steps steps) {
  while (steps-- > 0 && driver_.press({})) {
  }
}

void MoveGenerator::cast() {
  if (driver_.mayCast()) driver_.press(world_.previousKeys | Keys{Key::Cast});
}

/// An echo that is on its way somewhere is often ridden to the far end of its path, or to the end.
void MoveGenerator::boardAndRide() {
  walker_.boardEcho();
  if (!world_.player.riding() || rng_.oneIn(one_in::kNoRideAfterBoarding)) return;
  const world::Echo& echo = world_.echoes[world_.player.carrier];
  const Steps farthest = driver_.node().summaries[world_.player.carrier].farthestAge;
  const Steps until = (echo.age < farthest ? farthest : echo.path.length) - rng_.below(kMostStepsOffEarly);
  while (echo.age < until && world_.player.riding() && driver_.press({})) {
  }
}

/// A full jump, sometimes with a cast at its peak.
void MoveGenerator::leap() {
  const Keys direction = randomDirection();
  const Keys jump = direction | Keys{Key::Jump};
  if (world_.previousKeys.has(Key::Jump)) driver_.press(direction);
  while (driver_.press(jump) && world_.player.velocity.y < 0) {
  }
  if (driver_.mayCast() && rng_.oneIn(one_in::kCastAtPeak)) {
    cast();
    return;
  }
  for (Steps left = rng_.between(0, 48); left > 0 && isAloft(world_) && driver_.press(jump);) --left;
}

void MoveGenerator::stroll() {
  const int direction = randomDirection().has(Key::Left) ? -1 : 1;
  walker_.walkTo(world_.player.feet.x + direction * rng_.between(1, 8) * world::kTileSize, 90);
}

/// Whoever has gone somewhere on purpose often stays a while, or casts.
void MoveGenerator::runErrand(const DistanceField* way) {
  if (way == nullptr) {
    stroll();
    return;
  }
  if (!walker_.follow(*way, rng_.between(16, kShortErrand << rng_.below(3))) || !driver_.mayCast()) return;
  if (rng_.oneIn(one_in::kStandAfterErrand)) wait();
  if (rng_.oneIn(one_in::kCastAfterErrand)) cast();
}

/// False if there is nowhere to go for that.
bool MoveGenerator::goAndChangeCast() {
  const DistanceField* way =
      driver_.mayCast() ? terrain_.wayToAChangedCast(driver_.node().cell(), rng_) : nullptr;
  if (way == nullptr) return false;
  walker_.follow(*way, world::kRecordingSteps);
  if (changesCast()) cast();
  return true;
}

/// Stands, walks off and comes back to cast, all in one recording: an echo that can be ridden.
void MoveGenerator::paceAndCast() {
  if (!driver_.mayCast()) {
    stroll();
    return;
  }
  const world::Units home = world_.player.feet.x;
  const bool comesBack = changesCast();
  const int direction = rng_.oneIn(2) ? 1 : -1;
  stand(rng_.between(40, 100));
  walker_.walkTo(home + direction * rng_.between(world::pixels(48), world::pixels(160)), 100);
  if (rng_.oneIn(one_in::kPaceToCastTile) && goAndChangeCast()) return;
  for (Steps left = 100; comesBack && left > 0 && !changesCast(); --left) {
    if (!driver_.press(towards(home - world_.player.feet.x))) return;
  }
  if (!rng_.oneIn(one_in::kNoCastAfterPacing)) cast();
}

}  // namespace echoes::analysis
