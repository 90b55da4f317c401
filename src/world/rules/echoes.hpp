#pragma once

#include "world/plates.hpp"
#include "world/rules/step_context.hpp"
#include "world/rules/touch.hpp"

namespace echoes::world::rules {

inline void fadeEcho(const Turn& turn, EchoSlot slot) {
  Echo& echo = turn.world.echoes[slot];
  echo.life = 0;
  echo.plates = {};
  if (turn.world.player.carrier == slot) turn.world.player.carrier = kNoEcho;
  turn.events.add({EventKind::Fade, echo.pose.feet(), slot, echo.path.mirrored});
}

/// The new echo is left one step before its first, since it moves on with the others.
inline void castEcho(const Turn& turn) {
  World& world = turn.world;
  // A path cut short by a veil can fade before an older one, and then its slot is the free one.
  const bool olderOutlivesNewer =
      !world.echoes[world.newestEcho].alive() && world.echoes[1 - world.newestEcho].alive();
  const EchoSlot slot = olderOutlivesNewer ? world.newestEcho : 1 - world.newestEcho;
  Echo& echo = world.echoes[slot];
  if (echo.alive()) fadeEcho(turn, slot);

  traceEchoPath(turn.level, world.recorder, echo.path);
  echo.age = -1;
  echo.life = echo.path.length + kHoldSteps + 1;
  echo.pose = echo.path.poses.front();
  world.newestEcho = slot;
  ++world.casts;
  turn.events.add({EventKind::Cast, echo.pose.feet(), slot, echo.path.mirrored});
}

inline void carryRider(const Turn& turn, const Echo& echo) {
  Point& feet = turn.world.player.feet;
  sweepSideways(Solids{turn}, feet, echo.pose.feet().x - echo.previousFeet.x);
  sweepVertically(Solids{turn}, feet, echo.pose.feet().y - echo.previousFeet.y);
}

inline void moveEcho(const Turn& turn, EchoSlot slot) {
  Echo& echo = turn.world.echoes[slot];
  if (!echo.alive()) return;
  if (--echo.life == 0) {
    fadeEcho(turn, slot);
    return;
  }
  echo.previousFeet = echo.pose.feet();
  ++echo.age;
  if (!echo.moved()) return;

  echo.pose = echo.path.poses[echo.age];
  echo.plates = platesUnder(turn.level, echo.pose.feet());
  if (turn.world.player.carrier == slot) carryRider(turn, echo);
  if (const auto ember = turn.level.ember(); ember && ember->box().overlaps(bodyAt(echo.pose.feet()))) {
    takeEmber(turn, *ember);
  }
}

inline void moveEchoes(const Turn& turn) {
  if (turn.pressed.has(Key::Cast)) castEcho(turn);
  moveEcho(turn, 0);
  moveEcho(turn, 1);
}

}  // namespace echoes::world::rules
