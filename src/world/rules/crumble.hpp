#pragma once

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void crackIfWhole(const Turn& turn, Cell cell) {
  BreakingStones& stones = turn.world.stones;
  if (stones.find(cell) == nullptr && turn.level.traitsAt(cell).has(Trait::Crumble)) {
    stones.crack(cell, turn.world.clock, turn.events);
  }
}

inline void treadOnCrumble(const Turn& turn, Point feet) {
  if (feet.y % kTileSize != 0) return;
  const TileSpan span = spanOf(feet);
  crackIfWhole(turn, {span.left, span.bottom + 1});
  if (span.right != span.left) crackIfWhole(turn, {span.right, span.bottom + 1});
}

/// One that holds still has already cracked all that it can, until a stone returns.
inline void treadOnCrumble(const Turn& turn, const Echo& echo, bool anyReturned) {
  if (!echo.alive() || !(echo.moved() || anyReturned)) return;
  const Point feet = echo.pose.feet();
  if (echo.pose.state() == State::Ground && turn.level.spans(feet.x)) treadOnCrumble(turn, feet);
}

inline void wearCrumbleStone(const Turn& turn) {
  if (!turn.level.has(Trait::Crumble)) return;
  World& world = turn.world;
  const bool anyReturned = world.stones.age(world.clock, world.player.feet, turn.events);
  if (world.player.state == State::Ground) treadOnCrumble(turn, world.player.feet);
  treadOnCrumble(turn, world.echoes[0], anyReturned);
  treadOnCrumble(turn, world.echoes[1], anyReturned);
}

}  // namespace echoes::world::rules
