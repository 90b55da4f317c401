#include "content/replay/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/level/map.hpp"
#include "content/level/waystone_rooms.hpp"
#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

int numberOfRoomAt(const LevelFile& level, world::Cell start) {
  if (level.grid.at(start) != world::Tile::Waystone) return 1;
  const std::vector<Room> rooms = roomsOf(level);
  return static_cast<int>(std::ranges::find(rooms, start, &Room::start) - rooms.begin()) + 1;
}

/// The steps to leave out at the front, so that the rest is no longer than a script may play. Only a
/// respawn's fresh world can begin a replay, so with none late enough it is 0.
world::Steps stepsToLeaveOut(const world::Attempt& attempt) {
  if (attempt.steps() <= kMaxScriptSteps) return 0;
  const std::span<const world::RecordedStep> late = attempt.inputs().last(kMaxScriptSteps);
  const auto respawn = std::ranges::find(late, true, &world::RecordedStep::afterRespawn);
  return respawn == late.end() ? 0 : attempt.steps() - static_cast<world::Steps>(late.end() - respawn);
}

/// Far beyond any real count, and far enough from the top of an int that play cannot overflow it.
constexpr int kMostAtStart = 1'000'000'000;

int readCount(TomlReader& file, std::string_view key, int least, int most, int otherwise) {
  const int count = file.number(key, least).value_or(otherwise);
  if (count > most) file.complain(key, tr("'{key}' must be {most} at most", {{"key", key}, {"most", most}}));
  return std::min(count, most);
}

std::uint64_t readHash(TomlReader& file) {
  const auto hash = wholeNumber<std::uint64_t>(file.text("hash").value_or("0"), 16);
  if (!hash) file.complain("hash", tr("'hash' must be 16 hexadecimal digits"));
  return hash.value_or(0);
}

world::Cell readStartCell(TomlReader& file, const world::TileGrid& grid, int room) {
  const std::optional<int> column = file.number("start_column", 1);
  const std::optional<int> row = file.number("start_row", 1);
  const std::vector<world::Cell> starts = grid.cellsOf(world::Tile::Start);
  if (starts.empty()) return {};
  if (!column && !row && room == 1) return starts.front();
  const world::Cell cell{column.value_or(0) - 1, row.value_or(0) - 1};
  if (grid.at(cell) != world::Tile::Waystone) {
    file.complain(
        column ? "start_column" : "room",
        tr("'start_column' and 'start_row' must give the waystone 'W' that it starts on, counting from 1"));
  }
  return cell;
}

}  // namespace

Parsed<Replay> parseReplay(std::string_view text) {
  TomlReader file(text, kMaxReplayBytes);
  if (!file.isToml() || !file.knowsVersion("format", kReplayFormat) ||
      !file.knowsVersion("rules", world::kRulesVersion)) {
    return {std::nullopt, file.takeProblems()};
  }
  file.require("map", msg("there is no 'map'; add map = ''' and ''' around its rows"));
  file.require(
      "script",
      msg("there is no 'script'; add script = ''' and ''' around its lines; a level is not a replay"));
  file.require("steps", msg("there is no 'steps'; add steps = the steps that the script plays"));
  file.require("hash",
               msg("there is no 'hash'; add hash = the hash that 'echoes run --json' prints, in quotes"));

  Replay replay;
  replay.levelId = file.text("level").value_or("");
  replay.levelName = file.text("name").value_or(replay.levelId);
  replay.theme = readTheme(file);
  replay.grid = file.map("map").value_or(world::TileGrid{});
  replay.room = file.number("room", 1).value_or(1);
  replay.start = {readStartCell(file, replay.grid, replay.room),
                  readCount(file, "start_casts", 0, kMostAtStart, 0),
                  file.flag("start_ember").value_or(false)};
  replay.startClock = readCount(file, "start_step", 0, kMostAtStart, 0);
  replay.settings.harmlessSpikes = file.flag("harmless_spikes").value_or(false);
  replay.speed = readCount(file, "speed", 1, 100, 100);
  replay.script = file.script("script").value_or(Script{});
  replay.steps = file.number("steps", 0).value_or(0);
  replay.hash = readHash(file);
  file.warnOfUnknownKeys();
  return unlessErrors(std::move(replay), file.takeProblems());
}

std::string printReplay(const Replay& replay) {
  std::string text;
  const auto add = [&](std::string_view key, const auto& value) {
    text += fmt::format("{} = {}\n", key, value);
  };
  add("format", kReplayFormat);
  add("rules", world::kRulesVersion);
  add("level", printTomlString(replay.levelId));
  add("name", printTomlString(replay.levelName));
  if (replay.theme) add("theme", printTomlString(base::kThemeNames[*replay.theme]));
  add("room", replay.room);
  if (replay.grid.at(replay.start.cell) != world::Tile::Start) {
    add("start_column", replay.start.cell.column + 1);
    add("start_row", replay.start.cell.row + 1);
  }
  if (replay.start.casts > 0) add("start_casts", replay.start.casts);
  if (replay.start.ember) add("start_ember", true);
  if (replay.startClock > 0) add("start_step", replay.startClock);
  add("speed", replay.speed);
  add("harmless_spikes", replay.settings.harmlessSpikes);
  add("steps", replay.steps);
  add("hash", printTomlString(printHash(replay.hash)));
  add("map", printTomlBlock(printMap(replay.grid)));
  add("script", printTomlBlock(printScript(replay.script)));
  return text;
}

world::World Replay::firstWorld() const {
  world::World world = makeWorldAt(start, settings);
  world.clock = startClock;
  return world;
}

Script scriptOfAttempt(const world::Attempt& attempt, world::Steps from) {
  Script script;
  for (const world::RecordedStep input : attempt.inputs().subspan(from)) {
    if (input.afterRespawn) script.lines.push_back(ScriptLine::respawn());
    appendStep(script, input.keys);
  }
  if (attempt.justRespawned()) script.lines.push_back(ScriptLine::respawn());
  return script;
}

Replay replayOfAttempt(const LevelFile& level, const world::Attempt& attempt, int speed) {
  const world::Steps from = stepsToLeaveOut(attempt);
  const world::World origin = attempt.worldAt(from);
  return {.levelId = level.id,
          .levelName = level.name,
          .theme = level.theme,
          .grid = attempt.level().grid(),
          .room = numberOfRoomAt(level, origin.checkpoint.cell),
          .start = origin.checkpoint,
          .startClock = origin.clock,
          .settings = origin.settings,
          .speed = speed,
          .script = scriptOfAttempt(attempt, from),
          .steps = attempt.steps() - from,
          .hash = hashOf(attempt.world())};
}

RunResult runReplay(const Replay& replay) {
  return runScript(world::Level(replay.grid), replay.script, replay.firstWorld());
}

std::optional<std::string> mismatchOf(const Replay& replay, const RunResult& result) {
  const std::uint64_t hash = hashOf(result.world);
  if (result.steps == replay.steps && hash == replay.hash) return std::nullopt;
  return tr(
      "the replay records step {step} and hash {hash}, but playing it ends at step {end_step} with hash "
      "{end_hash}",
      {{"step", replay.steps},
       {"hash", printHash(replay.hash)},
       {"end_step", result.steps},
       {"end_hash", printHash(hash)}});
}

}  // namespace echoes::content
