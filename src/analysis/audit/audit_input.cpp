#include "analysis/audit/audit_input.hpp"

#include <algorithm>

#include "analysis/solver/seeded_search.hpp"
#include "content/level/rooms.hpp"

namespace echoes::analysis {
namespace {

/// With no win to go by, nothing else can be checked, so even a quick audit looks this long.
constexpr Effort kLeastSurveySteps = 60'000'000;
/// For each room of a level that states no par.
constexpr int kCastsWithoutPar = 3;

void appendAfterRespawn(content::Script& script, const content::Script& next) {
  if (!script.lines.empty()) script.lines.push_back(content::ScriptLine::respawn());
  for (content::ScriptLine line : next.lines) {
    line.sourceLine = 0;
    script.lines.push_back(line);
  }
}

Course courseOfRoom(const world::Level& level, const content::Room& room) {
  return {&level, {room.start, kAnyCasts, room.endWaystone}};
}

std::optional<content::Script> joinRoomSolutions(const AuditInput& input) {
  content::LevelFile file = input.file;
  file.solution.reset();
  content::Script joined;
  for (const content::Room& room : content::roomsOf(file)) {
    if (room.solution)
      appendAfterRespawn(joined, play(courseOfRoom(input.level, room), *room.solution).played);
  }
  if (!play(Course::through(input.level), joined).won) return std::nullopt;
  return joined;
}

base::Job<std::optional<content::Script>> findWin(AuditInput& input) {
  const int rooms = 1 + static_cast<int>(input.level.cellsOf(world::Tile::Waystone).size());
  const Task task{input.level.start(), input.file.par.value_or(kCastsWithoutPar * rooms)};
  const Effort budget = input.options.steps.value_or(std::max(input.options.budget(), kLeastSurveySteps));
  const SearchResult found =
      co_await hunt(input.level, task, SearchBudget::shared(budget, input.options.seed));
  input.searched = found.simulated;
  if (!found.route) co_return std::nullopt;
  const Route route = co_await tidy(input.level, task, *found.route, budget);
  co_return content::scriptOfKeys(route);
}

/// The level's solution may come into a room on a line that a fresh start there has already finished.
std::optional<content::Script> scriptThatWins(const Course& course, content::Script script, bool borrowed) {
  if (borrowed && !script.lines.empty()) {
    content::Script rest{{script.lines.begin() + 1, script.lines.end()}};
    if (play(course, rest).won) return rest;
  }
  return play(course, script).won ? std::optional(script) : std::nullopt;
}

std::vector<Stretch> roomsToCheck(const AuditInput& input) {
  content::LevelFile file = input.file;
  if (input.whole.script) file.solution = input.whole.script;
  std::vector<Stretch> stretches;
  for (const content::Room& room : content::roomsOf(file)) {
    const std::size_t index = stretches.size();
    const bool own = index < file.roomSolutions.size() && !file.roomSolutions[index].lines.empty();
    const Course course = courseOfRoom(input.level, room);
    Stretch stretch{static_cast<int>(index) + 1, course.task};
    if (room.solution) stretch.script = scriptThatWins(course, *room.solution, !own && index > 0);
    if (!room.par && !stretch.script) break;
    stretch.written = stretch.script && (own || input.file.solution == file.solution);
    stretch.task.maxCasts = room.par ? *room.par : play(course, *stretch.script).casts;
    stretches.push_back(stretch);
  }
  if (stretches.size() == 1 && !stretches.front().task.waystone) stretches.front().task = input.whole.task;
  return stretches;
}

std::optional<Stretch> emberStretch(const AuditInput& input) {
  if (!input.file.emberSolution || !input.level.ember()) return std::nullopt;
  Playback playback(input.emberCourse(), *input.file.emberSolution);
  const world::World& world = playback.world();
  world::Checkpoint entered = world.checkpoint;
  world::Events events;
  while (playback.advance(events) && !(world.checkpoint.ember && world.checkpoint.cell != entered.cell)) {
    if (world.checkpoint.cell != entered.cell) entered = world.checkpoint;
  }
  Stretch stretch{0, {entered.cell, world.casts - entered.casts, std::nullopt, true}};
  if (!world.over()) stretch.task.waystone = world.checkpoint.cell;
  playback.finish();
  return playback.won() ? std::optional(stretch) : std::nullopt;
}

}  // namespace

content::Script AuditInput::throughLevel(const Stretch& stretch, const Route& route) const {
  content::Script own = content::scriptOfKeys(route);
  if (stretch.room == 0) return own;
  content::Script joined;
  for (const Stretch& room : rooms) {
    if (room.room == stretch.room) {
      appendAfterRespawn(joined, own);
    } else if (room.script) {
      appendAfterRespawn(joined, play(courseOf(room), *room.script).played);
    }
    if (play(Course::through(level), joined).won) break;
  }
  return joined;
}

base::Job<AuditInput> auditInputOf(content::LevelFile file, AuditOptions options) {
  AuditInput input{file, world::Level(file.grid), options};
  const Course course = Course::through(input.level);
  Stretch& whole = input.whole;
  whole.written = file.solution && play(course, *file.solution).won;
  whole.script = whole.written ? file.solution : joinRoomSolutions(input);
  if (!whole.script && !file.solution) whole.script = co_await findWin(input);

  whole.task = course.task;
  whole.task.maxCasts = file.par.value_or(whole.script ? play(course, *whole.script).casts : 0);
  input.rooms = roomsToCheck(input);
  input.ember = emberStretch(input);
  co_return input;
}

}  // namespace echoes::analysis
