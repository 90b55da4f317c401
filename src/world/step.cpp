#include "world/step.hpp"

#include "world/rules/crumble.hpp"
#include "world/rules/doors.hpp"
#include "world/rules/echoes.hpp"
#include "world/rules/flame.hpp"
#include "world/rules/mist.hpp"
#include "world/rules/movement.hpp"
#include "world/rules/rift.hpp"
#include "world/rules/shadows.hpp"
#include "world/rules/touch.hpp"

namespace echoes::world {

[[gnu::flatten]] void step(const Level& level, World& world, Keys keys, Events& events) {
  events.clear();
  if (world.over()) return;
  const rules::StepContext context{level, world, events, keys, keys.without(world.previousKeys)};
  const Units feetBefore = world.player.feet.y;
  world.previousKeys = keys;
  ++world.clock;

  rules::moveEchoes(context);
  rules::wearCrumbleStone(context);
  rules::workPlatesAndDoors(context);
  rules::spreadWarmth(context);
  rules::throwShadows(context);

  rules::run(context);
  const bool onTile = rules::riseOrFall(context);
  rules::land(context, feetBefore, onTile);

  const Traits touched = rules::traitsAroundPlayer(context);
  rules::touchTiles(context, touched);
  rules::burnFlame(context, touched);
  rules::enterRift(context, touched);

  rules::recordUnlessInMist(context);
}

}  // namespace echoes::world
