#include "content/script/script_player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace echoes::content {
namespace {

RunResult playToEnd(ScriptPlayer& player, const RunOptions& options) {
  const world::World& world = player.world();
  RunResult result{.path = {world.player.feet}};
  for (world::Events events; player.advance(events);) {
    result.keys.push_back(world.previousKeys);
    result.path.push_back(world.player.feet);
    if (options.onStep) options.onStep(world, events);
  }
  result.ending = player.ending();
  result.steps = player.cursor().steps();
  result.line = player.cursor().line();
  result.world = world;
  if (player.won()) result.outcome = Outcome::Cleared;
  if (result.ending == Ending::Died) result.outcome = Outcome::Dead;
  return result;
}

}  // namespace

ScriptPlayer::ScriptPlayer(const world::Level& level, const Room& room, const Script& script)
    : level_(&level),
      room_{.start = room.start,
            .endWaystone = room.endWaystone,
            .maxCasts = room.maxCasts,
            .ember = room.ember},
      cursor_(script),
      givesUpAtRest_(true),
      world_(room.freshWorld()) {}

bool ScriptPlayer::advanceToLine(int index) {
  world::Events events;
  do {
    // Respawns are played together with the step after them, so look past them.
    ScriptCursor ahead = cursor_;
    ScriptStep move = ahead.next(*level_, world_);
    while (move.kind == ScriptStep::Kind::Respawn) move = ahead.next(*level_, world::respawned(world_));
    if (won() || move.kind == ScriptStep::Kind::End) return false;
    if (ahead.line() >= index) return true;
  } while (advance(events));
  return false;
}

world::Steps ScriptPlayer::finish() {
  const world::Steps began = cursor_.steps();
  for (world::Events events; advance(events);) {
  }
  return cursor_.steps() - began;
}

Ending ScriptPlayer::ending() const {
  if (won()) return Ending::Cleared;
  return gaveUp_ ? Ending::ConditionNotMet : cursor_.ending();
}

void ScriptPlayer::lookForRest() {
  const ScriptLine& line = cursor_.currentLine();
  const bool still = cursor_.stepsInLine() > kRestSpacing && world_.player == resting_ &&
                     std::ranges::none_of(world_.echoes, &world::Echo::alive) && world_.stones.all().empty();
  restingFor_ = still ? restingFor_ + kRestSpacing : 0;
  resting_ = world_.player;
  gaveUp_ = line.kind == LineKind::Until && restingFor_ > line.late + kRestSpacing;
}

std::string_view nameOf(Outcome outcome) {
  constexpr std::array<std::string_view, 3> kNames{"cleared", "dead", "unfinished"};
  return kNames[static_cast<std::size_t>(outcome)];
}

RunResult runScript(const world::Level& level, const Script& script) {
  return runScript(level, script, makeWorld(level));
}

RunResult runScript(const world::Level& level, const Script& script, const world::World& from,
                    const RunOptions& options) {
  ScriptPlayer player(level, script, from, options.endWaystone);
  return playToEnd(player, options);
}

RunResult runRoom(const world::Level& level, const Room& room, const Script& script) {
  ScriptPlayer player(level, room, script);
  return playToEnd(player, {});
}

std::string explain(const RunResult& result, const Script& script) {
  if (result.cleared()) return tr("cleared at step {step}", {{"step", result.steps}});
  if (result.line < 0) return tr("the script played no step");
  const ScriptLine& line = script.lines[result.line];
  const base::Blanks blanks{{"step", result.steps},
                            {"line", numberOfLine(line, result.line)},
                            {"text", printLine(line)},
                            {"limit", kConditionPatience}};
  switch (result.ending) {
    case Ending::Died: return tr("died at step {step}, on line {line} ({text})", blanks);
    case Ending::ConditionNotMet:
      return tr("the condition on line {line} ({text}) was not met in {limit} steps", blanks);
    case Ending::OutOfTime:
      return tr("stopped on line {line} ({text}): a script plays for 2 hours at most", blanks);
    default: return tr("the script ended at step {step}, after line {line} ({text})", blanks);
  }
}

std::string printHash(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

// Every string here is one of the game's own plain words, so none needs escaping.
std::string traceLine(const world::World& world, const world::Events& events) {
  const auto place = [](world::Point feet) {
    return fmt::format(R"("x":{},"y":{})", printPixels(feet.x), printPixels(feet.y));
  };
  std::vector<std::string> echoes;
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (!echo.alive()) continue;
    std::string fields = place(echo.pose.feet());
    for (const auto& [tile, rule] : world::kCastTiles) {
      fields += fmt::format(R"(,"{}":{})", rule.name, echo.path.kind.has(tile));
    }
    const std::string shadow = echo.shadow.empty() ? "null"
                                                   : fmt::format("[{},{}]", printPixels(echo.shadow.left),
                                                                 printPixels(echo.shadow.right));
    echoes.push_back(fmt::format(R"({{{},"lit":{},"shadow":{}}})", fields, echo.pose.lit(), shadow));
  }
  std::vector<std::string> open;
  for (const world::Letter letter : world::kAllLetters) {
    if (world.openDoors.has(letter)) open.push_back(fmt::format(R"("{}")", infoOf(doorOf(letter)).glyph));
  }
  std::vector<std::string> happened;
  for (const world::Event& event : events) happened.push_back(fmt::format(R"("{}")", nameOf(event.kind)));

  return fmt::format(
      R"({{"step":{},{},"state":"{}","mist":{},"flame":{},"echoes":[{}],"open":[{}],"events":[{}]}})"
      "\n",
      world.clock, place(world.player.feet), nameOf(world.player.state), world.player.inMist,
      world.player.flame, fmt::join(echoes, ","), fmt::join(open, ","), fmt::join(happened, ","));
}

}  // namespace echoes::content
