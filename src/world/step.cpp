#include "world/step.hpp"

#include "world/rules/crumble.hpp"
#include "world/rules/doors.hpp"
#include "world/rules/echoes.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/touch.hpp"

namespace echoes::world {

[[gnu::flatten]] void step(const Level& level, World& world, Keys keys, Events& events) {
  events.clear();
  if (world.over()) return;
  const rules::Turn turn{level, world, events, keys, keys.without(world.previousKeys)};
  const Units feetBefore = world.player.feet.y;
  world.previousKeys = keys;
  ++world.clock;

  rules::moveEchoes(turn);
  rules::wearCrumbleStone(turn);
  rules::workPlatesAndDoors(turn);

  rules::run(turn);
  const bool onTile = rules::riseOrFall(turn);
  rules::land(turn, feetBefore, onTile);
  rules::touchTiles(turn);

  world.recorder.record(world.player.pose());
}

}  // namespace echoes::world
