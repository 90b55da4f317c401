#include "analysis/tuner/script_mutator.hpp"

#include <algorithm>
#include <utility>

#include "analysis/timing/script_decision.hpp"

namespace echoes::analysis {
namespace {

using world::Key;

/// The whole pixel that a move from `from` to `to` passed last.
world::Units pixelReached(world::Units from, world::Units to) {
  return world::pixels((to + (to < from ? world::kUnitsPerPixel - 1 : 0)) / world::kUnitsPerPixel);
}

bool anyReplaying(const world::World& world) {
  return std::ranges::any_of(world.echoes, &world::Echo::replaying);
}

void rekey(ScriptLine& line, base::Rng& rng) {
  const Key key = world::kAllKeys[rng.below(4)];
  if (line.keys.has(key)) {
    line.keys.remove(key);
  } else if (key == Key::Jump || (key != Key::Down && !line.keys.hasAny({Key::Left, Key::Right}))) {
    line.keys.add(key);
  }
}

}  // namespace

ScriptMutator::ScriptMutator(const Level& level, const Room& room, Script script)
    : script_(std::move(script)) {
  ScriptPlayer run(level, room, script_);
  const world::World& world = run.world();
  world::Player before = world.player;
  world::Letters doors;
  bool replaying = false;
  for (world::Events events; run.advance(events); ++steps_) {
    played_.resize(run.cursor().line() + 1, {before, before});
    PlayedLine& line = played_.back();
    line.last = world.player;
    line.opened |= world.openDoors.without(doors);
    line.shut |= doors.without(world.openDoors);
    line.echoCameToRest = line.echoCameToRest || (replaying && !anyReplaying(world));
    before = world.player;
    doors = world.openDoors;
    doorsUsed_ |= doors;
    replaying = anyReplaying(world);
  }
  script_.lines.resize(played_.size());
  if (run.won() && !played_.empty()) nameTheEnd();
}

/// The win cuts the last line short, so any number would do there, even one that lies behind the player.
void ScriptMutator::nameTheEnd() {
  ScriptLine& line = script_.lines.back();
  const PlayedLine& played = played_.back();
  if (line.kind != LineKind::Until) return;
  if (played.last.state == world::State::Cleared) {
    line = ScriptLine::holdUntil(line.keys, {ConditionKind::Cleared});
  } else if (line.until.kind == ConditionKind::X && played.last.feet.x != played.first.feet.x) {
    const world::Units onward =
        played.last.feet.x > played.first.feet.x ? world::kTileSize : -world::kTileSize;
    line.until.position = pixelReached(played.first.feet.x, std::max(played.last.feet.x + onward, 0));
  }
}

std::vector<ScriptLine> ScriptMutator::cuesFor(int index) const {
  const ScriptLine& line = script_.lines[index];
  const PlayedLine& played = played_[index];
  if (!measureOf(line) || line.keys.has(Key::Cast)) return {};
  std::vector<ScriptLine> cues;
  const auto until = [&](ConditionKind kind, world::Units position = 0, world::Letter letter = {}) {
    cues.push_back(ScriptLine::holdUntil(line.keys, {kind, position, letter}));
  };
  const world::Point from = played.first.feet;
  const world::Point to = played.last.feet;
  const bool steering = line.keys.hasAny({Key::Left, Key::Right});
  const bool aloft = played.first.state == world::State::Air || line.keys.hasAny({Key::Jump, Key::Down});

  if (played.last.state == world::State::Cleared) until(ConditionKind::Cleared);
  if (aloft && played.last.riding()) until(ConditionKind::Riding);
  if (aloft && played.last.state == world::State::Ground) until(ConditionKind::Grounded);
  if ((steering || played.last.riding()) && to.x != from.x)
    until(ConditionKind::X, pixelReached(from.x, to.x));
  if (line.keys.has(Key::Jump)) until(ConditionKind::Peak);
  if (aloft && played.last.state == world::State::Air) until(ConditionKind::Grounded);
  if (played.echoCameToRest) until(ConditionKind::EchoHolds);
  for (const world::Letter letter : world::kAllLetters) {
    if (played.opened.has(letter)) until(ConditionKind::DoorOpens, 0, letter);
    if (played.shut.has(letter)) until(ConditionKind::DoorCloses, 0, letter);
  }
  if (played.last.riding() && to.y != from.y) until(ConditionKind::Y, pixelReached(from.y, to.y));
  return cues;
}

ScriptLine ScriptMutator::pause(base::Rng& rng) const {
  const world::Letter letter = world::kAllLetters[rng.below(world::kAllLetters.size())];
  switch (rng.below(6)) {
    case 0: return ScriptLine::holdUntil({}, {ConditionKind::Grounded});
    case 1: return ScriptLine::holdUntil({}, {ConditionKind::EchoHolds});
    case 2:
      if (doorsUsed_.has(letter)) return ScriptLine::holdUntil({}, {ConditionKind::DoorOpens, 0, letter});
      return ScriptLine::holdUntil({}, {ConditionKind::Riding});
    default: return ScriptLine::holdFor({}, rng.between(1, 10 << rng.below(5)));
  }
}

/// Straight from where one line began to where another ended.
ScriptLine ScriptMutator::walk(int first, int last) const {
  const world::Units from = played_[first].first.feet.x;
  const world::Units to = played_[last].last.feet.x;
  return ScriptLine::holdUntil({to < from ? Key::Left : Key::Right},
                               {ConditionKind::X, pixelReached(from, to)});
}

Script ScriptMutator::nudged(Script script, base::Rng& rng) {
  ScriptLine& line = script.lines[rng.below(static_cast<int>(script.lines.size()))];
  if (measureOf(line).value_or(TimingUnit::Lateness) != TimingUnit::Lateness) {
    const int most = 4 << rng.below(4);
    line = changedBy(line, std::max(rng.between(-most, most), leastChange(line)));
  }
  return script;
}

Script ScriptMutator::varied(base::Rng& rng) const {
  Script edited = script_;
  std::vector<ScriptLine>& lines = edited.lines;
  const int count = static_cast<int>(lines.size());
  const int index = rng.below(count);
  const int last = std::min(index + rng.below(1 + rng.below(5)), count - 1);
  const auto span = [&](int first) { lines.erase(lines.begin() + first, lines.begin() + last + 1); };
  ScriptLine& line = lines[index];

  switch (rng.below(9)) {
    case 0: span(index); break;
    case 1:
      line = walk(index, last);
      span(index + 1);
      break;
    case 2:
      // One line takes over its neighbours, and ends as the last of them did.
      line = ScriptLine{lines[last].kind, line.keys, lines[last].steps, lines[last].until};
      span(index + 1);
      break;
    case 3: lines.insert(lines.begin() + index, pause(rng)); break;
    case 4:
      if (line.kind != LineKind::Respawn) rekey(line, rng);
      break;
    case 5:
      if (const std::vector<ScriptLine> cues = cuesFor(index); !cues.empty()) {
        line = cues[rng.below(static_cast<int>(cues.size()))];
      }
      break;
    default: return nudged(std::move(edited), rng);
  }
  return edited;
}

}  // namespace echoes::analysis
