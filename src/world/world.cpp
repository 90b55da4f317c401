#include "world/world.hpp"

namespace echoes::world {
namespace {

/// FNV-1a over values, so that padding and byte order play no part.
class Hasher {
 public:
  template <typename... Values>
  void add(Values... values) {
    (addOne(values), ...);
  }
  [[nodiscard]] std::uint64_t result() const { return hash_; }

 private:
  template <typename Number>
  void addOne(Number number) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
      hash_ = (hash_ ^ ((static_cast<std::uint32_t>(number) >> shift) & 0xFFU)) * 0x100000001B3U;
    }
  }
  void addOne(Point point) { add(point.x, point.y); }
  void addOne(Cell cell) { add(cell.column, cell.row); }
  void addOne(Pose pose) {
    add(pose.feet(), pose.facing(), pose.state(), pose.depth() + 4 * pose.marks().bits());
  }

  std::uint64_t hash_ = 0xCBF29CE484222325U;
};

}  // namespace

World makeWorld(const Level& level, RuleSettings settings) { return makeWorldAt({level.start()}, settings); }

World makeWorldAt(Checkpoint checkpoint, RuleSettings settings) {
  World world;
  world.settings = settings;
  world.checkpoint = checkpoint;
  world.casts = checkpoint.casts;
  world.ember = checkpoint.ember;
  world.player.feet = checkpoint.cell.floor();
  world.recorder.record(world.player.pose());
  return world;
}

World respawned(const World& world) {
  World fresh = makeWorldAt(world.checkpoint, world.settings);
  fresh.clock = world.clock;
  return fresh;
}

std::uint64_t hashOf(const World& world) {
  Hasher hasher;
  const Player& player = world.player;
  hasher.add(player.pose(), player.velocity, player.coyote, player.jumpBuffer, player.carrier,
             player.catchable);
  hasher.add(world.clock, world.casts, world.ember, world.settings.harmlessSpikes, world.newestEcho);
  hasher.add(world.checkpoint.cell, world.checkpoint.casts, world.checkpoint.ember);
  hasher.add(world.previousKeys.bits(), world.heldPlates.bits(), world.openDoors.bits());
  for (const Echo& echo : world.echoes) {
    hasher.add(echo.life);
    if (!echo.alive()) continue;
    hasher.add(echo.age, echo.path.length, echo.path.kind.bits());
    for (const Pose pose : echo.path.all()) hasher.add(pose);
  }
  hasher.add(world.recorder.size());
  for (int index = 0; index < world.recorder.size(); ++index) hasher.add(world.recorder[index]);
  for (const BreakingStone& stone : world.stones.all()) hasher.add(stone.cell(), stone.since, stone.gone);
  // Only where they are in play, so that a run on a map without them keeps its released hash.
  if (player.flame > 0 || player.inMist || player.inRift)
    hasher.add(player.flame, player.inMist, player.inRift);
  for (const Point flame : world.warmth.flames()) hasher.add(flame);
  for (const Echo& echo : world.echoes) {
    if (!echo.shadow.empty()) hasher.add(echo.shadow.left, echo.shadow.right);
  }
  return hasher.result();
}

}  // namespace echoes::world
