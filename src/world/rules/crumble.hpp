#pragma once

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void crackIfWhole(const StepContext& context, Cell cell) {
  BreakingStones& stones = context.world.stones;
  if (stones.find(cell) == nullptr && context.level.traitsAt(cell).has(Trait::Crumble)) {
    stones.crack(cell, context.world.clock, context.events);
  }
}

inline void treadOnCrumble(const StepContext& context, Point feet) {
  if (feet.y % kTileSize != 0) return;
  const TileSpan span = spanOf(feet);
  crackIfWhole(context, {span.left, span.bottom + 1});
  if (span.right != span.left) crackIfWhole(context, {span.right, span.bottom + 1});
}

/// One that holds still has already cracked all that it can, until a stone returns.
inline void treadOnCrumble(const StepContext& context, const Echo& echo, bool anyReturned) {
  if (!echo.alive() || !(echo.moved() || anyReturned)) return;
  const Point feet = echo.pose.feet();
  if (echo.pose.state() == State::Ground && context.level.spans(feet.x)) treadOnCrumble(context, feet);
}

inline void wearCrumbleStone(const StepContext& context) {
  if (!context.level.has(Trait::Crumble)) return;
  World& world = context.world;
  const bool anyReturned = world.stones.age(world.clock, world.player.feet, context.events);
  if (world.player.state == State::Ground) treadOnCrumble(context, world.player.feet);
  treadOnCrumble(context, world.echoes[0], anyReturned);
  treadOnCrumble(context, world.echoes[1], anyReturned);
}

}  // namespace echoes::world::rules
