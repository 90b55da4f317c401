#include "analysis/tuner/rehearsal.hpp"

#include <algorithm>

#include "analysis/timing/script_decision.hpp"

namespace echoes::analysis {

Course::Course(const Level& level, Room room, const world::World& start, const Script& win)
    : level_(&level), room_(std::move(room)), start_(start) {
  world::World world = start;
  patient_ = !wins(win.lines, world);
}

bool Course::wins(std::span<const ScriptLine> lines, world::World& world) {
  for (const ScriptLine& line : lines) {
    if (const Progress progress = play(line, world); progress != Progress::GoesOn)
      return progress == Progress::Won;
  }
  return false;
}

bool Course::waitsInVain(const ScriptLine& line, const world::World& world) const {
  if (line.kind != LineKind::Until || !world.stones.all().empty()) return false;
  if (patient_ || line.until.kind == ConditionKind::DoorCloses)
    return std::ranges::none_of(world.echoes, &world::Echo::alive);
  // An echo that has only just stopped may still end the line.
  return std::ranges::none_of(world.echoes,
                              [](const world::Echo& echo) { return echo.alive() && echo.moved(); });
}

Rehearsal::Rehearsal(Course& course, Script script) : script_(std::move(script)) {
  world::World world = course.start();
  played_.reserve(script_.lines.size());
  Course::Progress progress = Course::Progress::GoesOn;
  while (progress == Course::Progress::GoesOn && played_.size() < script_.lines.size()) {
    const ScriptLine& line = script_.lines[played_.size()];
    played_.push_back({world});
    PlayedLine& played = played_.back();
    world::Point feet = world.player.feet;
    progress = course.play(line, world, [&](const world::Events& events) {
      const world::Point before = std::exchange(feet, world.player.feet);
      ++played.steps;
      played.walked += steers(line) ? std::abs(world.player.velocity.x) : 0;
      played.jumps += events.has(world::EventKind::Jump) ? 1 : 0;
      played.hurried = isPassedInAHurry(line, before, feet);
    });
    played.last = world.player;
    steps_ += played.steps;
    walked_ += played.walked;
  }
  script_.lines.resize(played_.size());
  won_ = progress == Course::Progress::Won;
  if (won_) nameTheEnd();
}

bool Rehearsal::winsWith(Course& course, int index, const ScriptLine& line) const {
  world::World world = played_[index].before;
  const Course::Progress progress = course.play(line, world);
  if (progress != Course::Progress::GoesOn) return progress == Course::Progress::Won;
  return course.wins(std::span(script_.lines).subspan(index + 1), world);
}

/// The win cuts the last line short, so any number would do there, even one that lies behind the player.
void Rehearsal::nameTheEnd() {
  ScriptLine& line = script_.lines.back();
  PlayedLine& played = played_.back();
  if (line.keys.has(world::Key::Cast)) return;
  const world::Units from = played.before.player.feet.x;
  const world::Units to = played.last.feet.x;
  played.hurried = false;
  if (played.last.state == world::State::Cleared && played.steps < content::kConditionPatience) {
    line = ScriptLine::holdUntil(line.keys, {ConditionKind::Cleared});
  } else if (line.kind == LineKind::Until && steers(line) && to != from) {
    const world::Units onward = to > from ? world::kTileSize : -world::kTileSize;
    line.until = {ConditionKind::X, pixelReached(from, std::max(to + onward, 0))};
  }
}

}  // namespace echoes::analysis
