#include "analysis/proof/flood.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace echoes::analysis::proof {
namespace {

using world::kBodyHalfWidth;
using world::kBodyHeight;
using world::kTileSize;

constexpr base::Effort kEffortBetweenPauses = 2'000;

}  // namespace

Flood::Flood(Terrain terrain, const Model& model)
    : level_(&terrain.level()),
      model_(&model),
      phases_(model),
      terrain_(std::move(terrain)),
      states_(level_->grid(), phases_.count()),
      visited_(level_->grid()) {}

Flood::Flood(const world::Level& level, const Model& model, Cell start) : Flood(Terrain(level), model) {
  spawnAt(start);
}

Flood Flood::recordingFrom(const Places& places) const {
  Flood recording(terrain_, *model_);
  recording.recording_ = true;
  for (const Box& box : places.boxes()) {
    forEachZone(overlapOf(box, boundsOf(level_->grid())), [&](Zone zone) {
      for (StateSet::Entry entry : states_.in(zone)) {
        entry.condition.age = 0;
        recording.keep({zone, overlapOf(entry.box, box), entry.condition});
      }
    });
  }
  std::ranges::copy_if(spawns_, std::back_inserter(recording.spawns_),
                       [&](Cell spawn) { return places.meets(boxAt(spawn.floor())); });
  return recording;
}

void Flood::setHelp(std::shared_ptr<const EchoHelp> help, Traits doors) {
  help_ = std::move(help);
  heldOpen_ = help_->doors & doors;
  for (const Cell cell : help_->cracked) terrain_.loosen(cell, Trait::Crumble);
  for (const Cell cell : help_->melted) terrain_.loosen(cell, Trait::Ice);
  revisit(boundsOf(level_->grid()));
}

base::Job<bool> Flood::spread() {
  while (states_.anyWaits()) {
    while (const std::optional<States> from = states_.take()) {
      takeStep(*from);
      if (effort_ >= kEffortBetweenPauses) co_yield std::exchange(effort_, 0);
    }
    if (!recording_) respawn();
    if (help_ == nullptr) continue;
    for (int depth = 0; enteredRift_ && depth <= world::kFaintDepth; ++depth) {
      for (const Box& poses : help_->poses.upToDepth(depth).boxes()) co_yield wakeIn(poses, depth);
    }
  }
  co_yield std::exchange(effort_, 0);
  co_return true;
}

bool Flood::visits(const Box& feet) const {
  bool found = false;
  forEachZone(overlapOf(feet, boundsOf(level_->grid())),
              [&](Zone zone) { found = found || !isEmpty(overlapOf(visited_[zone], feet)); });
  return found;
}

bool Flood::nears(Cell cell, Units reach) const {
  bool found = false;
  forEachZone(overlapOf(grown(cell.box(), reach, reach), boundsOf(level_->grid())), [&](Zone zone) {
    found = found || (!isEmpty(visited_[zone]) && comesWithin(reach, visited_[zone], cell.centre()));
  });
  return found;
}

void Flood::spawnAt(Cell cell) {
  spawns_.push_back(cell);
  keep({Zone::inside(cell), boxAt(cell.floor()), {}});
}

void Flood::respawn() {
  for (const Cell waystone : level_->cellsOf(world::Tile::Waystone)) {
    effort_ += 1 + std::ssize(spawns_) / 16;
    if (touches(waystone) && std::ranges::find(spawns_, waystone) == spawns_.end()) spawnAt(waystone);
  }
}

void Flood::revisit(const Box& feet) {
  forEachZone(overlapOf(feet, boundsOf(level_->grid())), [&](Zone zone) {
    effort_ += std::ssize(states_.in(zone));
    states_.revisit(zone);
  });
}

Flood::Step Flood::beginStep(const States& from) {
  const Traits around = terrain_.traitsIn(from.zone);
  // Doors stay open around the player, and ice that has closed on them does not hold them.
  Traits gone = around & kEveryDoor;
  if (from.condition.lit) gone.add(Trait::Ice);
  Traits open = gone | (around & Traits{Trait::Ice});
  if (const Units onPlate = from.zone.floor() - world::kPlateReach;
      from.zone.inOneRow() && from.box.bottom > onPlate) {
    open |= doorsOpenedBy(around);
    if (from.box.top >= onPlate) gone |= doorsOpenedBy(around);
  }
  if (help_ != nullptr && !open.empty()) leaveAjar(from.zone, open);
  return {from.condition, open | heldOpen_, gone};
}

void Flood::leaveAjar(Zone zone, Traits opened) {
  for (std::size_t index = 0; index < ajar_.size(); ++index) {
    const Trait kind = kOpenedByPlayer[index];
    if (!opened.has(kind)) continue;
    // A flame is in too many places to keep them all.
    const Box everywhere = boundsOf(level_->grid());
    const Box lunge = overlapOf(grown(zone.box(), help_->lunge.x, help_->lunge.y), everywhere);
    const Box near = kind == Trait::Ice ? everywhere : lunge;
    effort_ += ajar_[index].size() / 8;
    if (ajar_[index].add(near)) revisit(grown(near, kTileSize, kTileSize));
  }
}

Traits Flood::ajarIn(const Box& feet) const {
  Traits open;
  for (std::size_t index = 0; index < ajar_.size(); ++index) {
    if (ajar_[index].meets(feet)) open.add(kOpenedByPlayer[index]);
  }
  return open;
}

void Flood::takeStep(const States& from) {
  const Step step = beginStep(from);
  if (help_ != nullptr && from.condition.phase == kOnGround) ride(from);

  const Box run = grown(from.box, model_->runSpeed, 0);
  for (Zone zone{from.zone.x - 1, from.zone.y}; zone.x <= from.zone.x + 1; ++zone.x) {
    const Box box = overlapOf(run, zone.box());
    if (isEmpty(box) || !terrain_.admits(zone, step.open)) continue;
    for (const Move& move : phases_.movesOf(from.condition.phase)) {
      if (move.least < 0) {
        rise(step, zone, box, move);
      } else {
        fall(step, zone, box, move);
      }
    }
  }
}

/// A rider is carried before the doors and the ice have caught up with their last step.
void Flood::ride(const States& from) {
  const auto [x, y] = from.zone;
  for (int depth = 0; depth < world::kFaintDepth; ++depth) {
    if (isEmpty(overlapOf(help_->zones[from.zone].footholds[depth], from.box))) continue;
    for (const Zone next : {Zone{x, y}, Zone{x - 1, y}, Zone{x + 1, y}, Zone{x, y - 1}, Zone{x, y + 1}}) {
      if (terrain_.admits(next, heldOpen_) || terrain_.admits(next, heldOpen_ | ajarIn(next.box())))
        board({next, help_->zones[next].footholds[depth], from.condition});
    }
  }
}

/// A head that is stopped needs no case of its own: it is a slower rise.
void Flood::rise(const Step& step, Zone zone, const Box& box, const Move& move) {
  const Box target{box.left, box.top + move.least, box.right, box.bottom + move.most};
  Condition after = step.from;
  after.phase = move.next;
  for (; terrain_.admits(zone, step.open); --zone.y) {
    const Box bounds = zone.box();
    arrive({zone, overlapOf(target, bounds), after});
    if (target.top >= bounds.top) break;
    if (zone.inOneRow() && !zone.inOneColumn()) slidePastCorner(step, zone, target, move.next);
  }
}

void Flood::slidePastCorner(const Step& step, Zone zone, const Box& target, Phase next) {
  const Units seam = zone.last().corner().x;
  Condition after = step.from;
  after.phase = next;
  for (const int way : {-1, 1}) {
    const Units furthest = way > 0 ? target.right - 1 : target.left;
    const Zone beside{zone.x + way, zone.y - 1};
    if (kBodyHalfWidth - way * (furthest - seam) > model_->cornerSlide ||
        !terrain_.mayBlock({zone.x - way, zone.y - 2}) || !terrain_.admits(beside, step.open)) {
      continue;
    }
    const Units x = seam + way * kBodyHalfWidth;
    arrive({beside, overlapOf({x, target.top, x + 1, target.bottom}, beside.box()), after});
  }
}

void Flood::fall(const Step& step, Zone zone, const Box& box, const Move& move) {
  const Units lowest = terrain_.lowestFeet();
  const Box target{box.left, box.top + move.least, box.right, std::min(box.bottom + move.most, lowest + 1)};
  Condition after = step.from;
  after.phase = move.next;
  for (; terrain_.admits(zone, step.open); ++zone.y) {
    const Box bounds = zone.box();
    arrive({zone, overlapOf(target, bounds), after});
    if (target.bottom <= bounds.bottom) break;
    if (zone.inOneRow() && terrain_.mayHaveFloor(zone, step.gone))
      land(step, zone, lineOf(box, zone.floor()));
  }
}

void Flood::land(const Step& step, Zone zone, Box box) {
  for (const int column : {zone.first().column, zone.last().column}) {
    const Cell under{column, zone.last().row + 1};
    if (terrain_.loosen(under, Trait::Crumble))
      revisit(grown(feetTouching(under.box()), kTileSize, kTileSize));
  }
  // Where time is not counted, the walk to the zone's ends is taken at once.
  if (!ages(step.from.lit) && !isEmpty(survivorsOf(zone, box))) box = lineOf(zone.box(), zone.floor());
  arrive({zone, box, {kOnGround, 0, step.from.lit, step.from.age}});
}

/// The end of a step, with the flame as it was before it.
void Flood::arrive(States states) {
  const bool unrecorded = recording_ && terrain_.traitsIn(states.zone).has(Trait::Mist);
  const Steps age = states.condition.age + (unrecorded ? 0 : 1);
  if (isEmpty(states.box) || (recording_ && age > model_->recordingSteps)) return;
  visited_[states.zone] = hullOf(visited_[states.zone], states.box);
  const Box alive = survivorsOf(states.zone, states.box);
  const auto endAs = [&](bool lit) {
    states.condition.lit = lit;
    states.condition.age = ages(lit) ? age : 0;
    // An echo lifts the player before spikes are asked about.
    if (help_ != nullptr) board(states);
    keep({states.zone, alive, states.condition});
  };
  // An age is only the least that it can be, so a flame may go out at any time.
  if (states.condition.lit && (recording_ || help_ != nullptr || age < model_->flameSteps)) endAs(true);
  endAs(false);
}

void Flood::board(const States& states) {
  for (int depth = 0; depth < world::kFaintDepth; ++depth) {
    const Box& foothold = help_->zones[states.zone].footholds[depth];
    if (isEmpty(overlapOf(foothold, states.box))) continue;
    keep({states.zone, foothold, {kOnGround, depth + 1, states.condition.lit}});
  }
}

void Flood::keep(const States& states) {
  ++effort_;
  if (isEmpty(states.box)) return;
  visited_[states.zone] = hullOf(visited_[states.zone], states.box);
  states_.add(states);
  const Traits around = terrain_.traitsIn(states.zone);
  enteredRift_ = enteredRift_ || around.has(Trait::Rift);
  const bool kindled = around.has(Trait::Hearth) || (help_ != nullptr && help_->zones[states.zone].warmed);
  // A flame does nothing but melt ice.
  if (!kindled || !level_->has(Trait::Ice)) return;
  const Condition& dark = states.condition;
  states_.add({states.zone, states.box, {dark.phase, dark.depth, true, recording_ ? dark.age : 0}});
}

base::Effort Flood::wakeIn(const Box& poses, int depth) {
  const Box onMap{kBodyHalfWidth, kBodyHeight, level_->width() - kBodyHalfWidth + 1, level_->height() + 1};
  const Traits ajar = ajarIn(onMap);
  forEachZone(overlapOf(poses, onMap), [&](Zone zone) {
    if (!terrain_.admits(zone, heldOpen_ | ajar)) return;
    const Box box = overlapOf(poses, zone.box());
    keep({zone, box, {phases_.inAirAt(0), depth}});
    if (ajar.has(Trait::Ice)) keep({zone, box, {phases_.inAirAt(0), depth, true}});
  });
  return std::exchange(effort_, 0);
}

Box Flood::survivorsOf(Zone zone, const Box& box) const {
  const Box aboveThePit{box.left, box.top, box.right,
                        std::min(box.bottom, level_->height() + kBodyHeight + 1)};
  return model_->spikesKill ? terrain_.clearOfSpikes(zone, aboveThePit) : aboveThePit;
}

}  // namespace echoes::analysis::proof
