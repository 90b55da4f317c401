#include "content/replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/level/level_text.hpp"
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

/// Release 1.0 copied a file's name into these two keys byte for byte, though it might not be UTF-8.
std::string withReadableNames(std::string_view bytes) {
  std::string text(bytes);
  for (const std::string_view key : {"\nlevel = \"", "\nname = \""}) {
    const std::size_t at = text.find(key);
    if (at == std::string::npos) continue;
    const Span line = lineAround(text, at + 1);
    text = spliced(text, line, base::withStrayBytesAsLatin1(line.in(text)));
  }
  return text;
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
  const std::string readable = withReadableNames(text);
  TomlReader file(readable, kMaxReplayBytes);
  if (!file.isToml() || !file.knowsVersion("format", kReplayFormat) ||
      !file.knowsVersion("rules", static_cast<int>(world::kNewestRules))) {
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
  replay.levelName = withinLongestName(file.text("name").value_or(replay.levelId));
  replay.theme = readTheme(file);
  replay.grid = file.map("map").value_or(world::TileGrid{});
  replay.room = file.number("room", 1).value_or(1);
  replay.run.start = {readStartCell(file, replay.grid, replay.room),
                      readCount(file, "start_casts", 0, kMostAtStart, 0),
                      file.flag("start_ember").value_or(false)};
  replay.run.startClock = readCount(file, "start_step", 0, kMostAtStart, 0);
  replay.run.settings.harmlessSpikes = file.flag("harmless_spikes").value_or(false);
  replay.run.settings.version = static_cast<world::RulesVersion>(file.number("rules", 1).value_or(1));
  replay.run.spikeSwitches = file.numbers("spikes_switched_at");
  std::ranges::sort(replay.run.spikeSwitches);
  replay.speed = readCount(file, "speed", 1, 100, 100);
  replay.run.script = file.script("script").value_or(Script{});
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
  add("rules", static_cast<int>(replay.run.settings.version));
  add("level", printTomlString(replay.levelId));
  add("name", printTomlString(replay.levelName));
  if (replay.theme) add("theme", printTomlString(base::kThemeNames[*replay.theme]));
  add("room", replay.room);
  if (replay.grid.at(replay.run.start.cell) != world::Tile::Start) {
    add("start_column", replay.run.start.cell.column + 1);
    add("start_row", replay.run.start.cell.row + 1);
  }
  if (replay.run.start.casts > 0) add("start_casts", replay.run.start.casts);
  if (replay.run.start.ember) add("start_ember", true);
  if (replay.run.startClock > 0) add("start_step", replay.run.startClock);
  add("speed", replay.speed);
  add("harmless_spikes", replay.run.settings.harmlessSpikes);
  if (!replay.run.spikeSwitches.empty())
    add("spikes_switched_at", fmt::format("[{}]", fmt::join(replay.run.spikeSwitches, ", ")));
  add("steps", replay.steps);
  add("hash", printTomlString(printHash(replay.hash)));
  add("map", printTomlBlock(printMap(replay.grid)));
  add("script", printTomlBlock(printScript(replay.run.script)));
  return text;
}

Replay replayOfAttempt(const LevelFile& level, const world::Attempt& attempt, int speed) {
  return {.levelId = level.id,
          .levelName = level.name,
          .theme = level.theme,
          .grid = attempt.level().grid(),
          .room = numberOfRoomAt(level, attempt.origin().checkpoint.cell),
          .run = runOf(attempt),
          .speed = speed,
          .steps = attempt.steps(),
          .hash = hashOf(attempt.world())};
}

RunResult runReplay(const Replay& replay, const StepListener& onStep) {
  const world::Attempt attempt =
      playRun(std::make_shared<const world::Level>(replay.grid), replay.run, onStep);
  RunResult result{.steps = attempt.steps(), .world = attempt.world()};
  if (attempt.cleared()) result.outcome = Outcome::Cleared;
  if (attempt.dead()) result.outcome = Outcome::Dead;
  return result;
}

std::optional<Clear> clearOf(const Replay& replay) {
  const RunResult result = runReplay(replay);
  if (!result.cleared()) return std::nullopt;
  return Clear{{result.world.clock, result.world.casts, {replay.speed, replay.run.hadHarmlessSpikes()}},
               result.world.ember};
}

std::optional<Replay> replayOnMap(const Replay& replay, const world::TileGrid& grid) {
  if (!replay.run.isWhole() && !playsAlike(replay.grid, grid)) return std::nullopt;
  const auto level = std::make_shared<const world::Level>(grid);
  Replay moved = replay;
  if (moved.run.isWhole()) moved.run.start = {level->start()};
  const world::Attempt attempt = playRun(level, moved.run);
  if (!attempt.cleared()) return std::nullopt;
  moved.grid = grid;
  moved.run = runOf(attempt);
  moved.steps = attempt.steps();
  moved.hash = hashOf(attempt.world());
  return moved;
}

std::optional<world::Cell> startOn(const Replay& replay, const LevelFile& level) {
  const world::Cell was = replay.run.start.cell;
  if (replay.room > 1 && level.grid.at(was) == world::Tile::Waystone) return was;
  const std::vector<Room> rooms = roomsOf(level);
  return replay.room <= std::ssize(rooms) ? std::optional(rooms.at(replay.room - 1).start) : std::nullopt;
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
