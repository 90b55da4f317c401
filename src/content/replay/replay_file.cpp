#include <fmt/core.h>

#include <charconv>

#include "content/level/map.hpp"
#include "content/replay/replay.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

/// Far beyond any real count, and far enough from the top of an int that play cannot overflow it.
constexpr int kMostAtStart = 1'000'000'000;

int readCount(TomlReader& file, std::string_view key, int least, int most, int otherwise) {
  const int count = file.number(key, least).value_or(otherwise);
  if (count > most) file.complain(key, fmt::format("'{}' must be {} at most", key, most));
  return std::min(count, most);
}

std::uint64_t readHash(TomlReader& file) {
  const std::optional<std::string> digits = file.text("hash");
  if (!digits) return 0;
  std::uint64_t hash = 0;
  const char* last = digits->data() + digits->size();
  const auto [end, error] = std::from_chars(digits->data(), last, hash, 16);
  if (error != std::errc{} || end != last) file.complain("hash", "'hash' must be 16 hexadecimal digits");
  return hash;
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
        "'start_column' and 'start_row' must give the waystone 'W' that it starts on, counting from 1");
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
  file.require("map", "''' and ''' around its rows");
  file.require("script", "''' and ''' around its lines; a level is not a replay");
  file.require("steps", "the steps that the script plays");
  file.require("hash", "the hash that 'echoes run --json' prints, in quotes");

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

}  // namespace echoes::content
