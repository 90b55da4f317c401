#include "analysis/timing/loss_reason.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

/// Plays a losing script, and notes the things that a person watching would blame.
class LossDiagnosis {
 public:
  LossDiagnosis(const Level& level, const Room& room, const Script& script)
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
      if (run_.cursor().stepsInLine() == 1) watchLineBegin(before, keysBefore);
      watchJump();
      watchRide(before);
      watchBoarding();
      watchDoors();
    }
    const int last = run_.cursor().line();
    const bool awaitedRide = last >= 0 && script.lines[last].kind == LineKind::Until &&
                             script.lines[last].until.kind == ConditionKind::Riding;
    if (awaitedRide && nearestMiss_) cause_ = miss_;
  }

  [[nodiscard]] const ScriptPlayer& end() const { return run_; }
  /// The run just before the first echo to run out of time since the last cast did so.
  [[nodiscard]] const std::optional<ScriptPlayer>& beforeLastFade() const { return beforeLastFade_; }
  /// The latest mishap, such as "`jump` was still held on line 5". Empty if it saw none.
  [[nodiscard]] const std::string& cause() const { return cause_; }

 private:
  void watchLineBegin(const world::Player& before, world::Keys keysBefore) {
    using world::Key;
    const ScriptLine& line = run_.cursor().currentLine();
    const world::Keys stillHeld = line.keys & keysBefore;
    if (stillHeld.has(Key::Cast))
      cause_ = tr("`cast` was still held on line {line}", {{"line", lineNumber()}});
    if (line.keys.has(Key::Jump) && !events_.has(world::EventKind::Jump)) {
      if (!stillHeld.has(Key::Jump)) {
        earlyJump_ = lineNumber();
      } else if (before.state == world::State::Ground) {
        cause_ = tr("`jump` was still held on line {line}", {{"line", lineNumber()}});
      }
    }
    if (line.kind == LineKind::Until && line.until.kind == ConditionKind::X) {
      const world::Units ahead = line.until.position - before.feet.x;
      if ((ahead < 0 && line.keys.has(Key::Right)) || (ahead > 0 && line.keys.has(Key::Left))) {
        cause_ = tr("line {line} began past its x, at {x}",
                    {{"line", lineNumber()}, {"x", content::printPixels(before.feet.x)}});
      }
    }
  }

  void watchDoors() {
    const world::World& world = run_.world();
    for (const world::Event& event : events_) {
      if (event.kind == world::EventKind::Door && !event.on) shutAt_[event.value] = world.clock;
    }
    const int heading = (world.previousKeys.has(world::Key::Right) ? 1 : 0) -
                        (world.previousKeys.has(world::Key::Left) ? 1 : 0);
    const world::Point ahead{world.player.feet.x + heading * (world::kBodyHalfWidth + 1),
                             world.player.feet.y};
    const world::Letters shut =
        world::doorsIn(world::infoOf(level_.grid().at(world::cellOfFeet(ahead))).traits)
            .without(world.openDoors);
    const bool arrived = !shut.empty() && !atShutDoor_;
    if (atShutDoor_ && shut.empty() && heading != 0) cause_.clear();
    atShutDoor_ = !shut.empty();
    for (const world::Letter letter : world::kAllLetters) {
      if (!arrived || !shut.has(letter)) continue;
      const world::Steps shutAt = shutAt_[static_cast<std::size_t>(letter)];
      const base::Blanks door{{"letter", world::infoOf(world::doorOf(letter)).glyph}};
      cause_ = shutAt == 0 ? tr("door {letter} was shut", door)
                           : trn("door {letter} was shut, and had been for {count} step",
                                 "door {letter} was shut, and had been for {count} steps",
                                 world.clock - shutAt, door);
    }
  }

  void watchJump() {
    if (!earlyJump_) return;
    if (events_.has(world::EventKind::Jump)) {
      earlyJump_.reset();
    } else if (run_.world().player.jumpBuffer == 0) {
      cause_ = tr("line {line} pressed `jump` with nothing underfoot", {{"line", *earlyJump_}});
      earlyJump_.reset();
    }
  }

  void watchRide(const world::Player& before) {
    const world::Player& player = run_.world().player;
    const bool jumped = events_.has(world::EventKind::Jump);
    const bool dropped = run_.world().previousKeys.has(world::Key::Down);
    if (before.riding() && !player.riding() && player.state == world::State::Air && !jumped && !dropped) {
      cause_ = tr("came off the echo at {place}", {{"place", placeOf(world::cellOfFeet(player.feet))}});
    }
  }

  void watchBoarding() {
    const world::World& world = run_.world();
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
      Message miss = offset < 0 ? msg("the jump was {gap} px left of the echo")
                                : msg("the jump was {gap} px right of the echo");
      if (low > wide) miss = msg("the jump was {gap} px too low for the echo");
      if (gap <= 0) miss = msg("the echo was too faint to stand on");
      miss_ = tr(miss, {{"gap", (gap - 1) / world::kUnitsPerPixel + 1}});
    }
  }

  [[nodiscard]] int lineNumber() const {
    return numberOfLine(run_.cursor().currentLine(), run_.cursor().line());
  }

  const Level& level_;
  ScriptPlayer run_;
  world::Events events_;
  std::optional<ScriptPlayer> beforeLastFade_;
  /// For each letter, the step on which its doors last shut; 0 if they have never opened.
  std::array<world::Steps, world::kAllLetters.size()> shutAt_{};
  /// The line that pressed `jump` with nothing underfoot, while that press may still count.
  std::optional<int> earlyJump_;
  bool atShutDoor_ = false;
  /// How near this jump has come to an echo's top, and in what way it missed.
  std::optional<world::Units> nearestMiss_;
  std::string miss_;
  std::string cause_;
};

/// The fewest steps by which the echoes would have to outlast their fade for the run to win.
Job<std::optional<world::Steps>> stepsShortBy(const ScriptPlayer& beforeFade) {
  world::Steps losing = 0;
  std::optional<world::Steps> winning;
  for (world::Steps extra = world::kHoldSteps / 2; extra > losing;
       extra = (losing + winning.value_or(0)) / 2) {
    ScriptPlayer attempt = beforeFade;
    for (world::Echo& echo : attempt.world().echoes) {
      if (echo.alive()) echo.life += extra;
    }
    co_yield attempt.finish();
    if (attempt.won()) {
      winning = extra;
    } else {
      losing = extra;
    }
  }
  co_return winning;
}

/// The first way in which a cast is not what it was in the win.
std::string strayCast(const Story& story, const Story& meant) {
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    const EchoStory& echo = story.echoes[index];
    const EchoStory& wanted = meant.echoes[index];
    for (const world::CastTile& each : world::kCastTiles) {
      if (echo.kind.has(each.tile) == wanted.kind.has(each.tile)) continue;
      return tr(echo.kind.has(each.tile) ? msg("cast {number} was within a {tile}'s reach")
                                         : msg("cast {number} was out of a {tile}'s reach"),
                {{"number", index + 1}, {"tile", tr(world::infoOf(each.tile).name)}});
    }
    if (echo.veiled && !wanted.veiled) return tr("a veil cut echo {number} short", {{"number", index + 1}});
    if (!wanted.platesHeld.empty() && echo.endsAt != wanted.endsAt && echo.platesHeld.empty()) {
      const GlyphList plates(wanted.platesHeld, world::plateOf);
      return trn("echo {number} ends at {place}, off plate {letters}",
                 "echo {number} ends at {place}, off plates {letters}", plates.count,
                 {{"number", index + 1}, {"place", placeOf(echo.endsAt)}, {"letters", plates.text}});
    }
  }
  return {};
}

/// Where nothing plainer went wrong, an echo that stops somewhere else is the likely cause.
std::string shiftedEcho(const Story& story, const Story& meant) {
  constexpr int kNoticeable = 6;
  for (std::size_t index = 0; index < std::min(story.echoes.size(), meant.echoes.size()); ++index) {
    const world::Point end = story.echoes[index].path.back();
    const world::Point wanted = meant.echoes[index].path.back();
    const int right = (end.x - wanted.x) / world::kUnitsPerPixel;
    const int down = (end.y - wanted.y) / world::kUnitsPerPixel;
    if (std::abs(down) >= kNoticeable) {
      return tr(
          down > 0 ? msg("echo {number} ends {gap} px lower") : msg("echo {number} ends {gap} px higher"),
          {{"number", index + 1}, {"gap", std::abs(down)}});
    }
    if (std::abs(right) >= kNoticeable) {
      return tr(right > 0 ? msg("echo {number} ends {gap} px farther right")
                          : msg("echo {number} ends {gap} px farther left"),
                {{"number", index + 1}, {"gap", std::abs(right)}});
    }
  }
  return {};
}

std::string endingOf(const Level& level, const Room& room, const ScriptPlayer& run) {
  const world::World& world = run.world();
  if (run.cursor().line() < 0) return tr("the script is empty");
  if (world.player.state == world::State::Cleared) {
    if (world.casts > room.maxCasts)
      return trn("cleared with {count} cast", "cleared with {count} casts", world.casts);
    return world.ember ? tr("cleared, but took the ember") : tr("cleared without the ember");
  }
  Message ending = msg("the script ran out at {place} after line {line} ({text})");
  if (world.player.state == world::State::Dead) {
    ending = world.player.feet.y > level.height()
                 ? msg("fell out of the map at {place} on line {line} ({text})")
                 : msg("died on spikes at {place} on line {line} ({text})");
  } else if (run.ending() == content::Ending::ConditionNotMet) {
    ending = msg("stuck at {place} on line {line} ({text})");
  }
  const ScriptLine& line = run.cursor().currentLine();
  return tr(ending, {{"place", placeOf(world::cellOfFeet(world.player.feet))},
                     {"line", numberOfLine(line, run.cursor().line())},
                     {"text", printLine(line)}});
}

}  // namespace

Job<Loss> explainLoss(const Level& level, const Room& room, const Script& script, const Story& meant) {
  const LossDiagnosis diagnosis(level, room, script);
  const ScriptPlayer& end = diagnosis.end();
  co_yield 2 * end.cursor().steps();

  const Story story = storyOf(level, room, script);
  std::string cause = strayCast(story, meant);
  if (cause.empty() && diagnosis.beforeLastFade()) {
    const std::optional<world::Steps> shortBy = co_await stepsShortBy(*diagnosis.beforeLastFade());
    if (shortBy)
      cause = trn("the echo faded {count} step early", "the echo faded {count} steps early", *shortBy);
  }
  if (cause.empty()) cause = diagnosis.cause();
  if (cause.empty()) cause = shiftedEcho(story, meant);
  std::string reason = endingOf(level, room, end);
  if (!cause.empty()) reason = tr("{cause}: {ending}", {{"cause", cause}, {"ending", reason}});
  co_return Loss{world::cellOfFeet(end.world().player.feet), reason};
}

}  // namespace echoes::analysis
