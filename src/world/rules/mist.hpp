#pragma once

#include "world/mist.hpp"
#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void recordUnlessInMist(const StepContext& context) {
  Player& player = context.world.player;
  if (context.level.has(Trait::Mist)) {
    if (isInMist(context.level, player.feet) != player.inMist) {
      player.inMist = !player.inMist;
      player.marks.add(PoseMark::Cut);
      context.events.add({EventKind::Mist, player.feet, 0, player.inMist});
    }
    if (player.inMist) return;
  }
  context.world.recorder.record(player.pose());
  player.marks.remove(PoseMark::Cut);
}

}  // namespace echoes::world::rules
