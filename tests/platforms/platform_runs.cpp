// Prints how runs end. Every platform must print the same.
// Usage: platform_runs random | every-tile | campaign FOLDER | verify REPLAY...
#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <random>
#include <span>
#include <utility>

#include "content/level/campaign.hpp"
#include "content/level/waystone_rooms.hpp"
#include "content/replay/replay.hpp"
#include "world/step.hpp"

namespace {

using namespace echoes::content;
using namespace echoes::world;

constexpr unsigned kRuns = 40;
constexpr int kStepsInRun = 30'000;
constexpr int kColumns = 40;
constexpr int kRows = 14;
/// The tiles of the first release. A later tile must not change these runs.
constexpr std::string_view kFirstGlyphs = ".#=^GtabcdABCD%M~W*";
/// Those that came later are twice as common.
constexpr std::string_view kEveryGlyph = ".#=^GtabcdABCD%M~W*H><:fIOH><:fIO";

/// The standard fixes what the engine gives, but not what a distribution makes of it.
unsigned below(std::mt19937& rng, std::size_t limit) { return static_cast<unsigned>(rng() % limit); }

Level randomLevel(std::mt19937& rng, std::string_view glyphs) {
  TileGrid grid(kColumns, kRows);
  for (int column = 0; column < kColumns; ++column) {
    for (int row = 0; row < kRows - 1; ++row) {
      if (below(rng, 6) != 0) continue;
      const char glyph = glyphs[below(rng, glyphs.size())];
      grid.set({.column = column, .row = row},
               std::ranges::find(kTileRegistry, glyph, &TileInfo::glyph)->tile);
    }
    grid.set({.column = column, .row = kRows - 1}, Tile::Stone);
  }
  grid.set({.column = kColumns / 2, .row = kRows - 2}, Tile::Start);
  return Level(std::move(grid));
}

void playRun(unsigned seed, std::string_view glyphs, RulesVersion rules) {
  std::mt19937 rng(seed);
  const Level level = randomLevel(rng, glyphs);
  World world = makeWorld(level, {.version = rules});
  Events events;
  Keys keys;
  // A respawn forgets most of a world, so each life leaves its hash here.
  std::uint64_t lives = 0;
  for (int played = 0; played < kStepsInRun; ++played) {
    if (below(rng, 12) == 0) keys = Keys::fromBits(below(rng, 1U << kAllKeys.size()));
    step(level, world, keys, events);
    if (!world.over()) continue;
    lives += hashOf(world);
    world = respawned(world);
  }
  std::cout << "run " << seed << " step " << world.clock << " hash " << hashOf(world) << " lives " << lives
            << '\n';
}

bool playSolution(const std::string& name, const Level& level, const Script& script, const World& from,
                  const RunOptions& options = {}) {
  const RunResult result = runScript(level, script, from, options);
  std::cout << name << " step " << result.steps << " hash " << printHash(hashOf(result.world)) << '\n';
  return result.cleared();
}

bool saveReplay(const LevelFile& file, const Script& script, const std::string& path) {
  const auto level = std::make_shared<const Level>(file.grid);
  const echoes::world::Attempt attempt =
      echoes::content::playRun(level, {.start = {level->start()}, .script = script});
  return (std::ofstream(path, std::ios::binary) << printReplay(replayOfAttempt(file, attempt)))
      .flush()
      .good();
}

/// Plays each of a level's solutions, and saves the main one as a replay.
bool playLevel(const PackLevel& entry, const std::string& folder) {
  if (!entry.file || !entry.file->solution) return false;
  const LevelFile& file = *entry.file;
  const Level level(file.grid);
  bool cleared = playSolution(file.id, level, *file.solution, makeWorld(level));
  if (file.emberSolution)
    cleared &= playSolution(file.id + " ember", level, *file.emberSolution, makeWorld(level));
  for (const Room& room : roomsOf(file)) {
    const std::optional<Script> solution = solutionOf(file, room);
    if (!solution) continue;
    playSolution(file.id + " room", level, *solution, room.freshWorld(), {room.endWaystone});
  }
  return saveReplay(file, *file.solution, folder + "/" + file.id + ".toml") && cleared;
}

bool verifies(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const std::optional<Replay> replay =
      parseReplay(std::string(std::istreambuf_iterator<char>(file), {})).value;
  const std::optional<std::string> fault =
      replay ? mismatchOf(*replay, runReplay(*replay)) : "it cannot be read";
  if (fault) std::cerr << path << ": " << *fault << '\n';
  return !fault;
}

bool perform(std::string_view task, std::span<char* const> paths) {
  if (task == "random") {
    for (unsigned seed = 1; seed <= kRuns; ++seed) playRun(seed, kFirstGlyphs, RulesVersion::One);
    return true;
  }
  if (task == "every-tile") {
    for (unsigned seed = 1; seed <= kRuns; ++seed) playRun(seed, kEveryGlyph, RulesVersion::Two);
    return true;
  }
  if (paths.empty()) return false;
  if (task == "verify") return std::ranges::all_of(paths, verifies);
  return task == "campaign" && std::ranges::all_of(loadCampaign().levels, [&](const PackLevel& level) {
           return playLevel(level, paths[0]);
         });
}

}  // namespace

int main(int argc, char** argv) { return argc > 1 && perform(argv[1], {argv + 2, argv + argc}) ? 0 : 1; }
