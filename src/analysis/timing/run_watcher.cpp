#include "analysis/timing/run_watcher.hpp"

#include <algorithm>
#include <cstdlib>

#include "analysis/story/phrases.hpp"
#include "world/solids.hpp"

namespace echoes::analysis {
namespace {

struct TellingEvent {
  world::EventKind kind;
  bool on;
  Message words;
};

/// Events that may be why a run loses, where the win has none such.
constexpr auto kTellingEvents = std::to_array<TellingEvent>({
    {world::EventKind::Flame, false, msg("the flame went out at {place}")},
    {world::EventKind::Rift, false, msg("the rift at {place} was dark")},
    {world::EventKind::Rift, true, msg("the rift at {place} woke you in an echo")},
    {world::EventKind::Shadow, false, msg("the echo lost its shadow at {place}")},
});

}  // namespace

RunWatcher::RunWatcher(const Level& level, const Room& room, const Script& script)
    : level_(level), run_(level, room, script) {
  const world::World& world = run_.world();
  const auto aboutToFade = [](const world::Echo& echo) { return echo.life == 1; };
  // Once a run is stuck its echoes all fade, and it is the first of those that may be to blame.
  bool castSinceFade = true;
  while (true) {
    if (castSinceFade && std::ranges::any_of(world.echoes, aboutToFade)) {
      beforeLastFade_ = run_;
      castSinceFade = false;
    }
    const world::Player before = world.player;
    const world::Keys keysBefore = world.previousKeys;
    if (!run_.advance(events_)) break;
    castSinceFade = castSinceFade || events_.has(world::EventKind::Cast);
    lineStarts_.resize(run_.cursor().line() + 1, before);
    if (run_.cursor().stepsInLine() == 1) watchLineBegin(before, keysBefore);
    watchEvents(before);
    watchJump();
    watchRide(before);
    watchBoarding();
    watchDoors();
  }
  const int last = run_.cursor().line();
  const bool awaitedRide = last >= 0 && script.lines[last].kind == LineKind::Until &&
                           script.lines[last].until.kind == ConditionKind::Riding;
  if (awaitedRide && nearestMiss_) mishaps_.push_back({last, "", miss_});
}

void RunWatcher::note(Message words, const base::Blanks& blanks) {
  mishaps_.push_back({run_.cursor().line(), words.english(), tr(words, blanks)});
}

void RunWatcher::watchEvents(const world::Player& before) {
  for (const world::Event& event : events_) {
    if (event.kind == world::EventKind::Cast && casts_.size() < kMostKeptCasts)
      casts_.push_back(run_.world().echoes[event.value].path);
    if (event.kind == world::EventKind::Jump) takeOffs_.push_back({run_.cursor().line(), before.feet});
    if (event.kind == world::EventKind::Land) landings_ = takeOffs_.size();
    for (const TellingEvent& each : kTellingEvents) {
      if (each.kind == event.kind && each.on == event.on)
        note(each.words, {{"place", placeOf(world::cellOfFeet(event.at))}});
    }
  }
}

void RunWatcher::watchLineBegin(const world::Player& before, world::Keys keysBefore) {
  using world::Key;
  const ScriptLine& line = run_.cursor().currentLine();
  const world::Keys stillHeld = line.keys & keysBefore;
  if (stillHeld.has(Key::Cast)) note(msg("`cast` was still held on line {line}"), {{"line", lineNumber()}});
  if (line.keys.has(Key::Jump) && !events_.has(world::EventKind::Jump)) {
    if (!stillHeld.has(Key::Jump)) {
      earlyJump_ = lineNumber();
    } else if (before.state == world::State::Ground) {
      note(msg("`jump` was still held on line {line}"), {{"line", lineNumber()}});
    }
  }
  if (line.kind == LineKind::Until && line.until.kind == ConditionKind::X) {
    const world::Units ahead = line.until.position - before.feet.x;
    if ((ahead < 0 && line.keys.has(Key::Right)) || (ahead > 0 && line.keys.has(Key::Left))) {
      note(msg("line {line} began past its x, at {x}"),
           {{"line", lineNumber()}, {"x", content::printPixels(before.feet.x)}});
    }
  }
}

void RunWatcher::watchDoors() {
  const world::World& world = run_.world();
  for (const world::Event& event : events_) {
    if (event.kind == world::EventKind::Door && !event.on) shutAt_[event.value] = world.clock;
  }
  const int heading = (world.previousKeys.has(world::Key::Right) ? 1 : 0) -
                      (world.previousKeys.has(world::Key::Left) ? 1 : 0);
  const world::Point ahead{world.player.feet.x + heading * (world::kBodyHalfWidth + 1), world.player.feet.y};
  const world::Cell cell = world::cellOfFeet(ahead);
  const world::TileInfo& tile = world::infoOf(level_.grid().at(cell));
  const bool barred = tile.traits.hasAny(world::kSolidAtTimes) && world::Solids{level_, world}.isSolid(cell);
  const world::Letters shut = world::doorsIn(tile.traits);
  const bool arrived = barred && !barred_;
  if (barred_ && !barred && heading != 0) mishaps_.clear();
  barred_ = barred;
  if (arrived && shut.empty())
    note(msg("the {tile} at {place} was in the way"), {{"tile", tr(tile.name)}, {"place", placeOf(cell)}});
  for (const world::Letter letter : world::kAllLetters) {
    if (!arrived || !shut.has(letter)) continue;
    const world::Steps shutAt = shutAt_[static_cast<std::size_t>(letter)];
    const base::Blanks door{{"letter", world::infoOf(world::doorOf(letter)).glyph}};
    note(msg("door {letter} was shut"), door);
    if (shutAt == 0 || shutAt == world.clock) continue;
    mishaps_.back().text =
        trn("door {letter} was shut, and had been for {count} step",
            "door {letter} was shut, and had been for {count} steps", world.clock - shutAt, door);
  }
}

void RunWatcher::watchJump() {
  if (!earlyJump_) return;
  if (events_.has(world::EventKind::Jump)) {
    earlyJump_.reset();
  } else if (run_.world().player.jumpBuffer == 0) {
    note(msg("line {line} pressed `jump` with nothing underfoot"), {{"line", *earlyJump_}});
    earlyJump_.reset();
  }
}

void RunWatcher::watchRide(const world::Player& before) {
  const world::Player& player = run_.world().player;
  const bool jumped = events_.has(world::EventKind::Jump);
  const bool dropped = run_.world().previousKeys.has(world::Key::Down);
  if (before.riding() && !player.riding() && player.state == world::State::Air && !jumped && !dropped) {
    note(msg("came off the echo at {place}"), {{"place", placeOf(world::cellOfFeet(player.feet))}});
  }
}

void RunWatcher::watchBoarding() {
  const world::World& world = run_.world();
  const world::Player& player = world.player;
  if (events_.has(world::EventKind::Jump) || player.riding()) nearestMiss_.reset();
  if (player.state != world::State::Air || player.velocity.y < 0) return;
  for (const world::Echo& echo : world.echoes) {
    if (!echo.alive()) continue;
    const world::Units offset = player.feet.x - echo.pose.feet().x;
    const world::Units wide = echo.isUnder(player.feet.x)
                                  ? 0
                                  : std::abs(offset) - world::kEchoTopWidth / 2 - world::kBodyHalfWidth + 1;
    const world::Units low = player.feet.y - echo.top() - (player.catchable ? world::kCatchReach : 0);
    const world::Units gap = std::max(wide, low);
    if ((gap <= 0 && echo.pose.bearsWeight()) || (nearestMiss_ && gap >= *nearestMiss_)) continue;
    nearestMiss_ = gap;
    Message miss = offset < 0 ? msg("the jump was {gap} px left of the echo")
                              : msg("the jump was {gap} px right of the echo");
    if (low > wide) miss = msg("the jump was {gap} px too low for the echo");
    if (gap <= 0) miss = msg("the echo was too faint to stand on");
    miss_ = tr(miss, {{"gap", (gap - 1) / world::kUnitsPerPixel + 1}});
  }
}

int RunWatcher::lineNumber() const { return numberOfLine(run_.cursor().currentLine(), run_.cursor().line()); }

}  // namespace echoes::analysis
