#pragma once

#include "world/rules/turn.hpp"

namespace echoes::world::rules {

inline void crackIfWhole(const Turn& turn, Cell cell) {
  BreakingStones& stones = turn.world.stones;
  if (turn.level.traitsAt(cell).has(Trait::Crumble) && stones.find(cell) == nullptr) {
    stones.crack(cell, turn.world.clock, turn.events);
  }
}

inline void treadOnCrumble(const Turn& turn, Point feet) {
  if (feet.y % kTileSize != 0) return;
  const TileSpan span = spanOf(feet);
  crackIfWhole(turn, {span.left, span.bottom + 1});
  if (span.right != span.left) crackIfWhole(turn, {span.right, span.bottom + 1});
}

inline void wearCrumbleStone(const Turn& turn) {
  if (!turn.level.has(Trait::Crumble)) return;
  World& world = turn.world;
  world.stones.age(world.clock, world.player.feet, turn.events);
  if (world.player.state == State::Ground) treadOnCrumble(turn, world.player.feet);
  for (const Echo& echo : world.echoes) {
    if (echo.alive() && echo.pose.state() == State::Ground && turn.level.spans(echo.pose.feet().x)) {
      treadOnCrumble(turn, echo.pose.feet());
    }
  }
}

}  // namespace echoes::world::rules
