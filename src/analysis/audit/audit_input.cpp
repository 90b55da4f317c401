#include "analysis/audit/audit_input.hpp"

#include <algorithm>

#include "analysis/audit/limits.hpp"
#include "analysis/proof/proof.hpp"
#include "analysis/solver/level_solver.hpp"
#include "analysis/story/phrases.hpp"

namespace echoes::analysis {
namespace {

/// With no win to go by, nothing else can be checked, so even a quick audit looks this long.
constexpr Effort kLeastStepsForAWin = 60'000'000;
constexpr Effort kPolishing = 10'000'000;
/// For each room of a level that states no par.
constexpr int kCastsWithoutPar = 3;
/// A try that falls behind the level's solution may need some of its later lines to reach the waystone.
constexpr int kLinesPastARoom = 100;

void appendAfterRespawn(Script& script, const Script& next) {
  if (!script.lines.empty()) script.lines.push_back(ScriptLine::respawn());
  for (ScriptLine line : next.lines) {
    line.sourceLine = 0;
    script.lines.push_back(line);
  }
}

std::optional<Script> ifItWins(const Level& level, const Room& room, const Script& script) {
  return runRoom(level, room, script).cleared() ? std::optional(script) : std::nullopt;
}

std::optional<Script> joinRoomSolutions(const AuditInput& input) {
  content::LevelFile file = input.file;
  file.solution.reset();
  Script joined;
  for (Room& room : content::roomsOf(file)) {
    room.solution = solutionOf(file, room);
    if (room.solution) appendAfterRespawn(joined, linesPlayed(input.level, room));
  }
  return ifItWins(input.level, input.whole, joined);
}

Job<std::optional<Script>> findWin(AuditInput& input) {
  const int rooms = 1 + static_cast<int>(input.level.cellsOf(world::Tile::Waystone).size());
  const Room room = input.whole.withMaxCasts(input.file.par.value_or(kCastsWithoutPar * rooms));
  const Effort budget = input.options.steps.value_or(std::max(input.options.budget(), kLeastStepsForAWin));
  const Proof proof =
      co_await prove(input.level, input.whole.withMaxCasts(input.file.par.value_or(content::kAnyCasts)));
  input.unwinnable = proof.unwinnable || (input.file.par && proof.rulesOut(*input.file.par));
  input.nearest = proof.nearest;
  if (input.unwinnable) co_return std::nullopt;
  const LevelResult found = co_await solveLevel(input.level, room, {budget, input.options.seed});
  input.searched = found.simulated;
  input.nearest = found.closest;
  if (!found.win) co_return std::nullopt;
  const LevelWin win = co_await polish(input.level, room, *found.win, std::min(budget, kPolishing));
  co_return win.script();
}

/// The level's solution may come into a room on a line that a fresh start there has already finished.
std::optional<Script> solutionThatWins(const AuditInput& input, const Room& room) {
  const std::vector<ScriptLine>& lines = room.solution->lines;
  std::optional<Script> found;
  if (room.number > 1 && ownSolutionOf(input.file, room.number) == nullptr && !lines.empty()) {
    found = ifItWins(input.level, room, {{lines.begin() + 1, lines.end()}});
  }
  return found ? found : ifItWins(input.level, room, *room.solution);
}

/// Each has its own part of the level's solution, and not all the rest.
std::vector<Room> roomsWithSolutions(const content::LevelFile& file) {
  std::vector<Room> rooms = content::roomsOf(file);
  for (auto room = rooms.begin(); room != rooms.end(); ++room) {
    const std::optional<int> exitLine = room + 1 == rooms.end() ? std::nullopt : (room + 1)->entryLine;
    room->solution = exitLine ? solutionOf(file, *room, *exitLine - *room->entryLine + kLinesPastARoom)
                              : solutionOf(file, *room);
  }
  return rooms;
}

std::vector<Room> roomsToCheck(const AuditInput& input) {
  content::LevelFile file = input.file;
  if (input.whole.solution) file.solution = input.whole.solution;
  std::vector<Room> rooms;
  for (Room& room : roomsWithSolutions(file)) {
    if (room.solution) room.solution = solutionThatWins(input, room);
    if (!room.par && !room.solution) break;
    if (!room.par) room.par = runRoom(input.level, room, *room.solution).world.casts;
    rooms.push_back(std::move(room));
  }
  if (rooms.size() == 1 && !rooms.front().endWaystone) rooms.front().par = input.whole.par;
  return rooms;
}

std::optional<Room> emberRoom(const AuditInput& input) {
  if (!input.file.emberSolution || !input.level.ember()) return std::nullopt;
  ScriptPlayer run(input.level, input.wholeWithEmber(), *input.file.emberSolution);
  const world::World& world = run.world();
  world::Checkpoint entered = world.checkpoint;
  world::Events events;
  while (run.advance(events) && !(world.checkpoint.ember && world.checkpoint.cell != entered.cell)) {
    if (world.checkpoint.cell != entered.cell) entered = world.checkpoint;
  }
  Room room{.start = entered.cell, .par = world.casts - entered.casts, .ember = content::EmberRule::MustTake};
  if (!world.over()) room.endWaystone = world.checkpoint.cell;
  run.finish();
  return run.won() ? std::optional(room) : std::nullopt;
}

}  // namespace

Script linesPlayed(const Level& level, const Room& room) {
  ScriptPlayer run(level, room, *room.solution);
  run.finish();
  Script played = *room.solution;
  played.lines.resize(run.cursor().line() + 1);
  if (played.lines.empty() || run.world().over()) return played;
  ScriptLine& last = played.lines.back();
  if (last.kind == LineKind::For || last.kind == LineKind::Until) {
    last = ScriptLine::holdFor(last.keys, run.cursor().stepsInLine());
  }
  return played;
}

std::string AuditInput::whyNoWin() const {
  const base::Blanks blanks{{"steps", roughSteps(searched)}};
  if (unwinnable && !file.par) return tr("there is no `solution`, and it is proved that no keys win");
  if (unwinnable) {
    return trn("there is no `solution`, and it is proved that no keys win with {count} cast",
               "there is no `solution`, and it is proved that no keys win with {count} casts", *file.par);
  }
  if (!file.par) return tr("there is no `solution`, and no win was found in {steps}", blanks);
  return trn("there is no `solution`, and no win was found with {count} cast in {steps}",
             "there is no `solution`, and no win was found with {count} casts in {steps}", *file.par, blanks);
}

bool AuditInput::isWritten(const Room& room) const {
  const bool fromAnotherWin = whole.solution && whole.solution != file.solution;
  return room.solution && (ownSolutionOf(file, room.number) != nullptr || !fromAnotherWin);
}

Script AuditInput::throughLevel(const Room& won, const Route& route) const {
  Script own = content::scriptOfKeys(route);
  if (won.number == 0) return own;
  Script joined;
  std::vector<int> roomEnds;
  for (const Room& room : rooms) {
    if (room.number == won.number) {
      appendAfterRespawn(joined, own);
    } else if (room.solution) {
      appendAfterRespawn(joined, linesPlayed(level, room));
    }
    roomEnds.push_back(static_cast<int>(joined.lines.size()));
  }
  // A shortcut may go straight to the goal.
  if (const RunResult run = runRoom(level, whole, joined); run.cleared())
    joined.lines.resize(*std::ranges::upper_bound(roomEnds, run.line));
  return joined;
}

Job<AuditInput> auditInputOf(content::LevelFile file, AuditOptions options) {
  AuditInput input{file, Level(file.grid), options};
  Room& whole = input.whole;
  whole = Room::whole(input.level);
  input.refusal = whyTooLargeToAudit(file);
  if (input.refusal) {
    whole.par = file.par.value_or(0);
    co_return input;
  }
  if (file.solution) whole.solution = ifItWins(input.level, whole, *file.solution);
  if (!whole.solution) whole.solution = joinRoomSolutions(input);
  if (!whole.solution && !file.solution) whole.solution = co_await findWin(input);
  whole.par =
      file.par.value_or(whole.solution ? runRoom(input.level, whole, *whole.solution).world.casts : 0);
  input.rooms = roomsToCheck(input);
  input.ember = emberRoom(input);
  co_return input;
}

}  // namespace echoes::analysis
