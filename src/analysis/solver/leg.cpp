#include "analysis/solver/leg.hpp"

#include <algorithm>
#include <iterator>

#include "analysis/story/phrases.hpp"
#include "world/step.hpp"

namespace echoes::analysis {
namespace {

void appendStory(Story& whole, Story next) {
  const int earlier = static_cast<int>(whole.echoes.size());
  for (EchoStory& echo : next.echoes) {
    if (echo.castFrom > 0) echo.castFrom += earlier;
    whole.echoes.push_back(std::move(echo));
  }
  whole.doorsPassed |= next.doorsPassed;
  whole.stonesBroken += next.stonesBroken;
  whole.tookEmber = whole.tookEmber || next.tookEmber;
  // A respawn takes no step.
  if (!whole.path.empty()) whole.path.pop_back();
  whole.path.insert(whole.path.end(), next.path.begin(), next.path.end());
}

}  // namespace

std::vector<Leg> legsOf(const Level& level, const Room& room, Stop from, const Route& keys) {
  const Room end{room.start, room.endWaystone, {}, {}, 0, content::kAnyCasts, room.ember};
  const bool listsWaystones = level.cellsOf(world::Tile::Waystone).size() <= kMostWaystonesOfLegs;
  std::vector<Leg> legs;
  world::World world = from.freshWorld();
  world::Events events;
  Stop by = from;
  for (auto next = keys.begin(); next != keys.end() && !world.over();) {
    world::step(level, world, *next++, events);
    if (end.isWonIn(world)) {
      legs.push_back({from, std::nullopt, by, world.casts, {keys.begin(), next}});
      break;
    }
    if (world.ember && room.ember == content::EmberRule::MustLeave) break;
    // One that is lit on the step of a death counts, as a respawn follows.
    if (!listsWaystones || !events.has(world::EventKind::Waystone) ||
        world.player.state == world::State::Cleared)
      continue;
    const Stop lit{world.checkpoint.cell, world.checkpoint.ember && room.needsEmber()};
    if (lit != from && std::ranges::none_of(legs, [&](const Leg& leg) { return leg.to == lit; }))
      legs.push_back({from, lit, by, world.casts, {keys.begin(), next}});
    by = lit;
  }
  return legs;
}

std::vector<Leg> legsOf(const Level& level, const Room& room, const Script& script) {
  using Kind = content::ScriptStep::Kind;
  std::vector<Leg> legs;
  world::World world = room.freshWorld();
  world::Events events;
  Stop from{room.start};
  Route keys;
  content::ScriptCursor cursor(script);
  for (content::ScriptStep move{Kind::Step}; move.kind != Kind::End;) {
    move = cursor.next(level, world);
    if (move.kind == Kind::Step) {
      world::step(level, world, move.keys, events);
      keys.push_back(move.keys);
      continue;
    }
    std::ranges::move(legsOf(level, room, from, keys), std::back_inserter(legs));
    keys.clear();
    world = world::respawned(world);
    from = {world.checkpoint.cell, world.ember && room.needsEmber()};
  }
  return legs;
}

int LevelWin::casts() const {
  int casts = 0;
  for (const Leg& leg : legs) casts += leg.casts;
  return casts;
}

int LevelWin::steps() const {
  std::size_t steps = 0;
  for (const Leg& leg : legs) steps += leg.keys.size();
  return static_cast<int>(steps);
}

Script LevelWin::script() const {
  Script script;
  for (const Leg& leg : legs) {
    if (!script.lines.empty()) script.lines.push_back(ScriptLine::respawn());
    for (const world::Keys keys : leg.keys) content::appendStep(script, keys);
  }
  return script;
}

Story storyOf(const Level& level, const LevelWin& win) {
  Story whole;
  for (const Leg& leg : win.legs) appendStory(whole, storyOf(level, leg.from.freshWorld(), leg.keys));
  return whole;
}

std::vector<std::string> clausesOf(const Story& story, const LevelWin& win) {
  std::vector<std::string> clauses = clausesOf(story);
  for (const Leg& leg : win.legs) {
    if (!leg.to) continue;
    clauses.insert(clauses.end() - 1,
                   tr("you retry from the waystone at {place}", {{"place", placeOf(leg.to->cell)}}));
  }
  return clauses;
}

}  // namespace echoes::analysis
