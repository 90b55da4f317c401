#pragma once

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline bool burns(const Echo& echo) { return echo.alive() && echo.pose.lit(); }

inline void spreadWarmth(const StepContext& context) {
  if (!context.level.has(Trait::Hearth)) return;
  World& world = context.world;
  world.previousWarmth = world.warmth;
  world.warmth = {};
  if (world.player.flame > 0) world.warmth.addFlameAt(centreOfBody(world.player.feet));
  if (burns(world.echoes[0])) world.warmth.addFlameAt(centreOfBody(world.echoes[0].pose.feet()));
  if (burns(world.echoes[1])) world.warmth.addFlameAt(centreOfBody(world.echoes[1].pose.feet()));
}

inline void lightPlayer(const StepContext& context) {
  Player& player = context.world.player;
  // A flame that is fed on every step is lit only once.
  if (player.flame < kFlameSteps) context.events.add({EventKind::Flame, player.feet, player.flame, true});
  player.flame = kFlameSteps;
  player.marks.add(PoseMark::Lit);
}

inline void burnFlame(const StepContext& context, Traits touched) {
  if (!context.level.has(Trait::Hearth)) return;
  Player& player = context.world.player;
  const auto warmsPlayer = [&](const Echo& echo) {
    return burns(echo) && isWithin(kWarmthReach, echo.pose.feet(), player.feet);
  };
  if (touched.has(Trait::Hearth) || warmsPlayer(context.world.echoes[0]) ||
      warmsPlayer(context.world.echoes[1])) {
    lightPlayer(context);
  } else if (player.flame > 0) {
    if (--player.flame > 0) return;
    player.marks.remove(PoseMark::Lit);
    context.events.add({EventKind::Flame, player.feet});
  }
}

}  // namespace echoes::world::rules
