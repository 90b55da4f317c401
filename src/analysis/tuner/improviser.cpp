#include "analysis/tuner/improviser.hpp"

#include <algorithm>
#include <array>

namespace echoes::analysis {
namespace {

using world::Key;

/// Long enough to let go of `jump` and stand still, and for an unsteady hand to do so too.
constexpr world::Steps kBreath = 14;
/// To the top of a full jump, and for a hop that just boards an echo.
constexpr world::Steps kFullRise = 20;
constexpr world::Steps kShortHop = 8;

}  // namespace

void Improviser::makeAMove() {
  using Self = Improviser;
  static constexpr std::array kMoves{&Self::walk,        &Self::walk,           &Self::walk,
                                     &Self::walk,        &Self::linger,         &Self::linger,
                                     &Self::hop,         &Self::leap,           &Self::leap,
                                     &Self::leap,        &Self::drop,           &Self::cast,
                                     &Self::cast,        &Self::castAStep,      &Self::rideEcho,
                                     &Self::finish,      &Self::rideEcho,       &Self::climbOnEcho,
                                     &Self::climbOnEcho, &Self::leapFromAnEdge, &Self::leapFromAnEdge,
                                     &Self::castAFerry,  &Self::castAFerry,     &Self::castStandingStill,
                                     &Self::hop};
  // Some moves need an echo, or a cast to spare, and otherwise do nothing.
  for (const std::size_t before = lines_.size();
       progress_ == Course::Progress::GoesOn && lines_.size() == before;)
    (this->*kMoves[rng_.below(kMoves.size())])();
}

void Improviser::play(const ScriptLine& line) {
  if (progress_ != Course::Progress::GoesOn) return;
  lines_.push_back(line);
  progress_ = course_.play(line, world_);
  if (progress_ == Course::Progress::GoesOn && world_.over()) progress_ = Course::Progress::Lost;
}

void Improviser::goTo(world::Units x, world::Keys keys) {
  const world::Units from = world_.player.feet.x;
  if (std::abs(x - from) < world::pixels(4)) return;
  keys.add(x < from ? Key::Left : Key::Right);
  play(ScriptLine::holdUntil(keys, {ConditionKind::X, pixelReached(from, std::max(x, 0))}));
}

world::Units Improviser::somePlace() {
  const int most = rng_.oneIn(2) ? 0 : 8 << rng_.below(4);
  return places_[rng_.below(static_cast<int>(places_.size()))] + world::pixels(rng_.between(-most, most));
}

const world::Echo* Improviser::someEcho() {
  const world::EchoSlot slot = rng_.oneIn(3) ? world_.oldestEcho() : world_.newestEcho;
  return slot != world::kNoEcho && world_.echoes[slot].alive() ? &world_.echoes[slot] : nullptr;
}

std::optional<world::Units> Improviser::edgeToward(Key key) {
  if (world_.player.state != world::State::Ground || world_.player.riding()) return std::nullopt;
  world::World trial = world_;
  course_.play(ScriptLine::holdUntil({key}, {ConditionKind::Airborne}), trial);
  return trial.player.state == world::State::Air ? std::optional(trial.player.feet.x) : std::nullopt;
}

void Improviser::walkOrLeap() {
  if (!rng_.oneIn(3)) {
    walk();
    return;
  }
  if (rng_.oneIn(2)) goTo(somePlace());
  leap();
}

/// Ready for a jump.
void Improviser::settle() {
  if (world_.player.state == world::State::Air) holdUntil({}, ConditionKind::Grounded);
  if (world_.previousKeys.has(Key::Jump)) hold({}, kBreath);
}

void Improviser::walk() {
  goTo(somePlace());
  if (world_.player.state == world::State::Air && !rng_.oneIn(4)) holdUntil({}, ConditionKind::Grounded);
}

void Improviser::linger() {
  if (world_.player.state == world::State::Air) {
    holdUntil({}, ConditionKind::Grounded);
  } else if (rng_.oneIn(2) && std::ranges::any_of(world_.echoes, &world::Echo::replaying)) {
    holdUntil({}, ConditionKind::EchoHolds);
  } else {
    hold({}, rng_.oneIn(3) ? kBreath : 10 * rng_.between(2, world::kRecordingSteps / 10));
  }
}

void Improviser::hop() {
  settle();
  holdUntil({Key::Jump}, ConditionKind::Grounded);
}

void Improviser::leap() {
  settle();
  const world::Units x = somePlace();
  if (rng_.oneIn(2)) {
    holdUntil({x < world_.player.feet.x ? Key::Left : Key::Right, Key::Jump}, ConditionKind::Grounded);
    return;
  }
  if (rng_.oneIn(5)) hold({Key::Jump}, kBreath);
  goTo(x, {Key::Jump});
  if (world_.player.state == world::State::Air)
    holdUntil(rng_.oneIn(3) ? world::Keys{Key::Jump} : world::Keys{}, ConditionKind::Grounded);
}

/// Now and then it casts where the jump falls short, and turns back.
void Improviser::leapFromAnEdge() {
  const Key key = rng_.oneIn(2) ? Key::Left : Key::Right;
  const int way = key == Key::Left ? -1 : 1;
  settle();
  const std::optional<world::Units> edge = edgeToward(key);
  if (!edge) return;
  goTo(*edge - way * world::pixels(rng_.between(0, 16)));
  const bool casts = world_.casts < course_.room().maxCasts && rng_.oneIn(3);
  if (!casts && rng_.oneIn(2)) {
    holdUntil({key, Key::Jump}, ConditionKind::Grounded);
    return;
  }
  const world::Echo* echo = casts ? nullptr : someEcho();
  goTo(echo != nullptr ? echo->path.last().feet().x - way * world::pixels(rng_.between(0, 10))
                       : *edge + way * world::pixels(rng_.between(16, 96)),
       {Key::Jump});
  if (casts) {
    play(ScriptLine::press({Key::Jump, Key::Cast}));
    if (rng_.oneIn(2)) goTo(somePlace());
  }
  if (world_.player.state == world::State::Air) holdUntil({}, ConditionKind::Grounded);
}

void Improviser::drop() {
  if (!world_.player.riding() && !course_.level().has(world::Trait::Ledge)) return;
  hold({Key::Down}, kBreath);
  settle();
}

void Improviser::cast() {
  if (world_.casts >= course_.room().maxCasts) return;
  if (rng_.oneIn(2)) goTo(somePlace());
  if (rng_.oneIn(2)) linger();
  play(ScriptLine::press({Key::Cast}));
}

void Improviser::castAStep() {
  if (world_.casts >= course_.room().maxCasts) return;
  if (rng_.oneIn(2) && !world_.player.riding()) goTo(somePlace());
  settle();
  if (!world_.previousKeys.empty()) hold({}, 2 * kBreath);
  hold({Key::Jump}, kFullRise);
  play(ScriptLine::press({Key::Jump, Key::Cast}));
  if (!rng_.oneIn(3)) climbOnEcho();
}

void Improviser::castStandingStill() {
  if (world_.casts >= course_.room().maxCasts) return;
  if (rng_.oneIn(2)) walk();
  hold({}, world::kRecordingSteps + kBreath);
  play(ScriptLine::press({Key::Cast}));
}

/// A recording to ride begins with a wait, which gives the time to come back and board it.
void Improviser::castAFerry() {
  if (world_.casts >= course_.room().maxCasts || world_.player.riding()) return;
  const Key key = rng_.oneIn(2) ? Key::Left : Key::Right;
  const int way = key == Key::Left ? -1 : 1;
  const std::optional<world::Units> edge = rng_.oneIn(2) ? edgeToward(key) : std::nullopt;
  if (edge || rng_.oneIn(2)) goTo(edge ? *edge - way * world::pixels(rng_.between(10, 30)) : somePlace());
  hold({}, 2 * world::kRecordingSteps / 3);
  if (edge && rng_.oneIn(2)) {
    goTo(*edge - way * world::pixels(rng_.between(64, 160)));
  } else {
    walkOrLeap();
  }
  for (int legs = rng_.between(0, 2); legs > 0; --legs) walkOrLeap();
  play(ScriptLine::press({Key::Cast}));
  rideEcho();
}

void Improviser::climbOnEcho() {
  const world::Echo* echo = someEcho();
  if (echo == nullptr) return;
  const world::Units x = echo->path.last().feet().x;
  const bool fromAside = rng_.oneIn(3);
  if (!fromAside) goTo(x);
  if (echo->replaying()) holdUntil({}, ConditionKind::EchoHolds);
  settle();
  if (fromAside) goTo(x, {Key::Jump});
  holdUntil({Key::Jump}, ConditionKind::Grounded);
}

void Improviser::rideEcho() {
  const world::Echo* echo = someEcho();
  if (echo == nullptr || !echo->replaying()) return;
  if (!world_.player.riding()) {
    const world::Units x = echo->path.at(echo->age + rng_.below(world::kRecordingSteps / 2)).feet().x;
    const int way = x < world_.player.feet.x ? -1 : 1;
    // It may be out over a drop, and is then boarded from the side.
    const bool fromAside = rng_.oneIn(3);
    goTo(x - way * world::pixels(fromAside ? rng_.between(16, 48) : rng_.between(0, 8)));
    settle();
    if (fromAside) {
      goTo(x, {Key::Jump});
    } else if (!rng_.oneIn(4)) {
      hold({Key::Jump}, kShortHop);
    }
    holdUntil({}, ConditionKind::Riding);
    if (rng_.oneIn(4)) return;
  }
  if (rng_.oneIn(3)) {
    const world::Units x = echo->path.at(echo->age + rng_.below(world::kRecordingSteps)).feet().x;
    play(ScriptLine::holdUntil({}, {ConditionKind::X, pixelReached(world_.player.feet.x, std::max(x, 0))}));
  } else {
    holdUntil({}, ConditionKind::EchoHolds);
  }
}

void Improviser::finish() {
  world::Keys keys{somePlace() < world_.player.feet.x ? Key::Left : Key::Right};
  if (rng_.oneIn(2)) {
    settle();
    keys.add(Key::Jump);
  }
  holdUntil(keys, ConditionKind::Cleared);
}

}  // namespace echoes::analysis
