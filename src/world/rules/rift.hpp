#pragma once

#include "world/rift.hpp"
#include "world/rules/echoes.hpp"
#include "world/rules/flame.hpp"

namespace echoes::world::rules {

/// In the air and with the echo's depth: a jump in hand, or the player's own depth, would be flight.
inline void wakeIn(const StepContext& context, EchoSlot slot) {
  Player& player = context.world.player;
  const Pose pose = context.world.echoes[slot].pose;
  fadeEcho(context, slot, true);
  player = {.feet = pose.feet(),
            .depth = pose.depth(),
            .state = State::Air,
            .facing = pose.facing(),
            .marks = player.marks | PoseMarks{PoseMark::Cut},
            .inMist = player.inMist,
            .woken = true,
            .flame = player.flame};
  player.inRift = traitsAroundPlayer(context).has(Trait::Rift);
  if (pose.lit()) lightPlayer(context);
}

inline void passThroughRift(const StepContext& context) {
  const EchoSlot slot = echoToWakeIn(context.level, context.world);
  context.events.add({EventKind::Rift, context.world.player.feet, slot, slot != kNoEcho});
  if (slot != kNoEcho) wakeIn(context, slot);
}

inline void enterRift(const StepContext& context, Traits touched) {
  if (!context.level.has(Trait::Rift)) return;
  Player& player = context.world.player;
  player.woken = false;
  if (touched.has(Trait::Rift) == player.inRift) return;
  player.inRift = !player.inRift;
  if (player.inRift && !context.world.over()) passThroughRift(context);
}

}  // namespace echoes::world::rules
