#include "analysis/tuner/level_mender.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/audit/audit_input.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/story/phrases.hpp"
#include "content/level/par.hpp"

namespace echoes::analysis {
namespace {

constexpr Effort kMendingSteps = 40'000'000;
constexpr Effort kMendingPolish = 4'000'000;

TunedLevel unmended(content::LevelFile file, std::string name) {
  return {std::move(file),
          {{std::move(name), tr("no win found in {steps}", {{"steps", roughSteps(kMendingSteps)}})}}};
}

/// A search spends casts that it does not need, so it goes on with fewer for as long as that comes easily.
Job<std::optional<LevelWin>> cheapWin(const Level& level, Room room, int casts, std::vector<Leg> known) {
  LevelResult found = co_await solveLevel(level, room.withMaxCasts(casts), {kMendingSteps / 4}, known);
  const bool hasCastsToSpare = !found.win || casts == content::kAnyCasts;
  if (!found.win) found = co_await solveLevel(level, room, {kMendingSteps}, known);
  std::optional<LevelWin> best;
  while (found.win) {
    best = co_await polish(level, room.withMaxCasts(found.win->casts()), *found.win, kMendingPolish);
    if (!hasCastsToSpare || best->casts() == 0) break;
    found =
        co_await solveLevel(level, room.withMaxCasts(best->casts() - 1), {kMendingSteps / 10}, best->legs);
  }
  co_return best;
}

/// With a respawn at each waystone. Nothing unless each has a script that wins it.
std::optional<Script> roomsJoined(const Level& level, const content::LevelFile& file) {
  Script joined;
  for (Room room : content::roomsOf(file)) {
    room.solution = solutionOf(file, room);
    if (!room.solution || !runRoom(level, room, *room.solution).cleared()) return std::nullopt;
    if (!joined.lines.empty()) joined.lines.push_back(ScriptLine::respawn());
    std::ranges::copy(linesPlayed(level, room).lines, std::back_inserter(joined.lines));
  }
  return joined;
}

}  // namespace

Job<TunedLevel> findRoute(content::LevelFile file, RouteRequest request) {
  const Level level(file.grid);
  const Room room{.start = level.start(), .ember = request.ember};
  const std::optional<LevelWin> win = co_await cheapWin(level, room, request.casts, request.known);
  if (!win) co_return unmended(std::move(file), room.needsEmber() ? "ember_solution" : "solution");
  (room.needsEmber() ? file.emberSolution : file.solution) = win->script();
  if (!room.needsEmber()) file.par = win->casts();
  const TuningRequest tuning{room.needsEmber() ? TuningRequest::Scope::Ember
                                               : TuningRequest::Scope::Solution};
  co_return co_await tuneLevel(std::move(file), tuning);
}

Job<TunedLevel> mendRoom(content::LevelFile file, int number, int casts) {
  const Level level(file.grid);
  const std::vector<Room> rooms = content::roomsOf(file);
  const std::string name = "room " + std::to_string(number);
  if (number > std::ssize(rooms)) co_return unmended(std::move(file), name);
  Room room = rooms[number - 1];
  room.ember = content::EmberRule::MustLeave;
  std::optional<Script> script = solutionOf(file, room);
  if (!script || !runRoom(level, room, *script).cleared()) {
    const std::vector<Leg> none;
    const std::optional<LevelWin> win = co_await cheapWin(level, room, casts, none);
    if (!win) co_return unmended(std::move(file), name);
    script = win->script();
  }
  TunedLevel tuned{std::move(file)};
  room.solution = script;
  const Script played = linesPlayed(level, room);
  const std::optional<TunedRun> run =
      co_await tuneAndTell(level, room, played, kTuningSteps, name, tuned.notes);
  std::vector<Script>& scripts = tuned.file.roomSolutions;
  scripts.resize(std::max<std::size_t>(scripts.size(), number));
  scripts[number - 1] = run ? run->whole.script : played;

  const std::optional<Script> whole = roomsJoined(level, tuned.file);
  if (!whole) co_return tuned;
  const RunResult joined = runScript(level, *whole);
  const std::optional<world::World> kept = worldClearedBySolution(tuned.file);
  if (!joined.cleared() || (kept && kept->casts == joined.world.casts)) co_return tuned;
  tuned.file.solution = whole;
  tuned.file.par = joined.world.casts;
  const TuningRequest tuning{TuningRequest::Scope::Solution};
  co_return co_await tuneLevel(std::move(tuned.file), tuning);
}

}  // namespace echoes::analysis
