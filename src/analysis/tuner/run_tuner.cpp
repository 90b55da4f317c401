#include "analysis/tuner/run_tuner.hpp"

#include <algorithm>

#include "analysis/audit/audit_input.hpp"
#include "analysis/tuner/cues.hpp"
#include "analysis/tuner/rewriter.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

using content::EmberRule;

/// The part of a run that lies in one room.
struct RoomPart {
  /// It allows the casts that the part makes, and asks for the ember if the part takes it.
  Room room;
  /// As the run came in, with no cast counted and no ember.
  world::World entered;
  Script keys;
};

std::vector<RoomPart> partsOfRun(const Level& level, const Room& room, const Script& script) {
  world::World world = room.freshWorld();
  std::vector<RoomPart> parts{{{room.start}, world}};
  world::World before = world;
  const auto endPart = [&] {
    Room& ended = parts.back().room;
    ended.maxCasts = world.casts - before.casts;
    ended.ember = world.ember && !before.ember ? EmberRule::MustTake : EmberRule::Either;
    if (!world.over()) ended.endWaystone = world.checkpoint.cell;
    before = world;
  };
  content::ScriptCursor cursor(script);
  for (world::Events events; !room.isWonIn(world);) {
    const content::ScriptStep move = cursor.next(level, world);
    if (move.kind == content::ScriptStep::Kind::End) break;
    if (move.kind == content::ScriptStep::Kind::Respawn) {
      parts.back().keys.lines.push_back(ScriptLine::respawn());
      world = respawned(world);
      continue;
    }
    step(level, world, move.keys, events);
    content::appendStep(parts.back().keys, move.keys);
    const world::Cell lit = world.checkpoint.cell;
    const auto beginsThere = [lit](const RoomPart& part) { return part.room.start == lit; };
    if (!events.has(world::EventKind::Waystone) || world.over() || room.isWonIn(world) ||
        std::ranges::any_of(parts, beginsThere))
      continue;
    endPart();
    parts.push_back({{lit}, world});
    parts.back().entered.casts = 0;
    parts.back().entered.ember = false;
    parts.back().entered.checkpoint = {lit};
  }
  endPart();
  return parts;
}

/// Keys are exact, and seldom win from a fresh world, but a script that goes by places and events mostly
/// does.
Job<std::optional<Tuned>> tunedFromFresh(const Level& level, const RoomPart& part, Effort effort) {
  Room strict = part.room;
  if (!strict.needsEmber()) strict.ember = EmberRule::MustLeave;
  const auto wins = [&](const Script& script) { return runRoom(level, strict, script).cleared(); };
  Course course(level, strict, part.entered, part.keys);
  std::optional<Script> script = co_await withCues(course, part.keys);
  if (!wins(*script)) {
    const std::optional<CostedScript> eased = co_await rewrite(course, *script, {effort / 8});
    if (eased) script = eased->run.script();
  }
  // The run came in with a full recording.
  if (!wins(*script))
    script->lines.insert(script->lines.begin(), ScriptLine::holdFor({}, world::kRecordingSteps));
  if (!wins(*script)) script = co_await solvedRun(level, strict, effort, 1);
  if (!script) co_return std::nullopt;
  co_return co_await tune(level, strict, *script, {effort, true});
}

std::optional<Script> joinedRooms(const Level& level, const Room& whole, std::span<const RoomPart> parts,
                                  std::span<const Tuned> rooms) {
  const ScriptLine land = ScriptLine::holdUntil({}, {ConditionKind::Grounded});
  const std::vector<std::vector<ScriptLine>> joints{{},
                                                    {land, ScriptLine::holdFor({}, 30)},
                                                    {land, ScriptLine::holdFor({}, world::kRecordingSteps)},
                                                    {ScriptLine::respawn()}};
  Script joined = rooms.front().script;
  Room soFar{whole.start, parts.front().room.endWaystone};
  soFar.maxCasts = parts.front().room.maxCasts;
  soFar.ember = rooms.front().ember ? EmberRule::MustTake : EmberRule::MustLeave;
  for (std::size_t index = 1; index < rooms.size(); ++index) {
    soFar.solution = joined;
    const Script cutShort = linesPlayed(level, soFar);
    soFar.endWaystone = parts[index].room.endWaystone;
    soFar.maxCasts += parts[index].room.maxCasts;
    if (rooms[index].ember) soFar.ember = EmberRule::MustTake;
    const auto goesOn = [&](Script script, const std::vector<ScriptLine>& joint) {
      script.lines.insert(script.lines.end(), joint.begin(), joint.end());
      script.lines.insert(script.lines.end(), rooms[index].script.lines.begin(),
                          rooms[index].script.lines.end());
      if (!runRoom(level, soFar, script).cleared()) return false;
      joined = std::move(script);
      return true;
    };
    if (std::ranges::none_of(joints, [&](const auto& joint) { return goesOn(joined, joint); }) &&
        !goesOn(cutShort, joints.back()))
      return std::nullopt;
  }
  return joined;
}

/// Nothing if a room needs what the run brought into it.
Job<std::optional<TunedRun>> tunedRoomByRoom(const Level& level, const Room& room,
                                             std::span<const RoomPart> parts, Effort effort) {
  std::vector<Tuned> rooms;
  for (const RoomPart& part : parts) {
    std::optional<Tuned> tuned = co_await tunedFromFresh(level, part, effort);
    if (!tuned) co_return std::nullopt;
    rooms.push_back(std::move(*tuned));
  }
  const std::optional<Script> joined = joinedRooms(level, room, parts, rooms);
  if (!joined) co_return std::nullopt;
  const bool ember = std::ranges::any_of(rooms, &Tuned::ember);
  std::optional<Tuned> whole = co_await tune(level, room, *joined, {ember ? effort : 0});
  if (!whole) co_return std::nullopt;
  co_return TunedRun{std::move(*whole), std::move(rooms), true};
}

}  // namespace

bool TunedRun::fair() const {
  return crossesRooms && !whole.ember ? std::ranges::all_of(rooms, &Tuned::fair) : whole.fair();
}

Job<std::optional<TunedRun>> tuneRun(const Level& level, Room room, Script script, Effort effort) {
  const RunResult run = runRoom(level, room, script);
  if (!run.cleared()) co_return std::nullopt;
  const std::vector<RoomPart> parts = partsOfRun(level, room, script);
  const bool crossesRooms = parts.size() > 1;
  if (crossesRooms && isBareKeys(script)) {
    std::optional<TunedRun> tuned = co_await tunedRoomByRoom(level, room, parts, effort);
    if (tuned) {
      tuned->whole.before = co_await easeOf(level, room, script);
      co_return tuned;
    }
  } else if (crossesRooms && !run.world.ember) {
    effort = 0;
  }
  std::optional<Tuned> whole = co_await tune(level, room, script, {effort});
  co_return TunedRun{std::move(*whole), {}, crossesRooms && effort == 0};
}

}  // namespace echoes::analysis
