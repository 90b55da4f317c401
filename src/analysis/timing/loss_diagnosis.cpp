#include "analysis/timing/loss_diagnosis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "analysis/story/phrases.hpp"
#include "analysis/timing/timing_window.hpp"

namespace echoes::analysis {

LossDiagnosis::LossDiagnosis(const Course& course, const content::Script& script)
    : level_(*course.level), script_(script), playback_(course, script) {
  const world::World& world = playback_.world();
  const auto aboutToFade = [](const world::Echo& echo) { return echo.life == 1; };
  // Once a run is stuck its echoes all fade, and it is the first of those that may be to blame.
  bool castSinceFade = true;
  while (true) {
    if (castSinceFade && std::ranges::any_of(world.echoes, aboutToFade)) {
      beforeLastFade_ = playback_;
      castSinceFade = false;
    }
    const world::Player before = world.player;
    const world::Keys keysBefore = world.previousKeys;
    if (!playback_.advance(events_)) break;
    castSinceFade = castSinceFade || events_.has(world::EventKind::Cast);
    if (playback_.cursor().stepsInLine() == 1) watchLineBegin(before, keysBefore);
    watchJump();
    watchRide(before);
    watchBoarding();
    watchDoors();
  }
  const int last = playback_.cursor().line();
  const bool awaitedRide = last >= 0 && script.lines[last].kind == content::LineKind::Until &&
                           script.lines[last].until.kind == content::ConditionKind::Riding;
  if (awaitedRide && nearestMiss_) cause_ = miss_;
}

std::string LossDiagnosis::thisLine() const {
  const int index = playback_.cursor().line();
  return lineNamed(script_.lines[index], index);
}

void LossDiagnosis::watchLineBegin(const world::Player& before, world::Keys keysBefore) {
  using world::Key;
  const content::ScriptLine& line = script_.lines[playback_.cursor().line()];
  const world::Keys stillHeld = line.keys & keysBefore;
  if (stillHeld.has(Key::Cast)) cause_ = "`cast` was still held on " + thisLine();
  if (line.keys.has(Key::Jump) && !events_.has(world::EventKind::Jump)) {
    if (!stillHeld.has(Key::Jump)) {
      earlyJump_ = thisLine();
    } else if (before.state == world::State::Ground) {
      cause_ = "`jump` was still held on " + thisLine();
    }
  }
  if (line.kind == content::LineKind::Until && line.until.kind == content::ConditionKind::X) {
    const world::Units ahead = line.until.position - before.feet.x;
    if ((ahead < 0 && line.keys.has(Key::Right)) || (ahead > 0 && line.keys.has(Key::Left))) {
      cause_ = fmt::format("{} began past its x, at {}", thisLine(), content::printPixels(before.feet.x));
    }
  }
}

void LossDiagnosis::watchJump() {
  if (earlyJump_.empty()) return;
  if (events_.has(world::EventKind::Jump)) {
    earlyJump_.clear();
  } else if (playback_.world().player.jumpBuffer == 0) {
    cause_ = fmt::format("{} pressed `jump` with nothing underfoot", std::exchange(earlyJump_, {}));
  }
}

void LossDiagnosis::watchRide(const world::Player& before) {
  const world::Player& player = playback_.world().player;
  const bool jumped = events_.has(world::EventKind::Jump);
  const bool dropped = playback_.world().previousKeys.has(world::Key::Down);
  if (before.riding() && !player.riding() && player.state == world::State::Air && !jumped && !dropped) {
    cause_ = "came off the echo at " + placeOf(world::cellOfFeet(player.feet));
  }
}

void LossDiagnosis::watchBoarding() {
  const world::World& world = playback_.world();
  const world::Player& player = world.player;
  if (events_.has(world::EventKind::Jump) || player.riding()) nearestMiss_.reset();
  if (player.state != world::State::Air || player.velocity.y < 0) return;
  for (const world::Echo& echo : world.echoes) {
    if (!echo.alive()) continue;
    const world::Units offset = player.feet.x - echo.pose.feet().x;
    const world::Units wide = std::abs(offset) - world::kEchoTopWidth / 2 - world::kBodyHalfWidth + 1;
    const world::Units low = player.feet.y - echo.top() - (player.catchable ? world::kCatchReach : 0);
    const world::Units gap = std::max(wide, low);
    if ((gap <= 0 && echo.pose.bearsWeight()) || (nearestMiss_ && gap >= *nearestMiss_)) continue;
    nearestMiss_ = gap;
    const char* side = offset < 0 ? "left of" : "right of";
    miss_ = gap <= 0 ? "the echo was too faint to stand on"
                     : fmt::format("the jump was {} px {} the echo", (gap - 1) / world::kUnitsPerPixel + 1,
                                   low > wide ? "too low for" : side);
  }
}

void LossDiagnosis::watchDoors() {
  const world::World& world = playback_.world();
  for (const world::Event& event : events_) {
    if (event.kind == world::EventKind::Door && !event.on) shutAt_[event.value] = world.clock;
  }
  const int heading = (world.previousKeys.has(world::Key::Right) ? 1 : 0) -
                      (world.previousKeys.has(world::Key::Left) ? 1 : 0);
  const world::Point ahead{world.player.feet.x + heading * (world::kBodyHalfWidth + 1), world.player.feet.y};
  const world::Letters shut = world::doorsIn(world::infoOf(level_.grid().at(world::cellOfFeet(ahead))).traits)
                                  .without(world.openDoors);
  const bool arrived = !shut.empty() && !atShutDoor_;
  if (atShutDoor_ && shut.empty() && heading != 0) cause_.clear();
  atShutDoor_ = !shut.empty();
  for (const world::Letter letter : world::kAllLetters) {
    if (!arrived || !shut.has(letter)) continue;
    const world::Steps shutAt = shutAt_[static_cast<std::size_t>(letter)];
    cause_ = doorsNamed(shut) + " was shut";
    if (shutAt > 0) cause_ += fmt::format(", and had been for {}", countOf(world.clock - shutAt, "step"));
  }
}

}  // namespace echoes::analysis
