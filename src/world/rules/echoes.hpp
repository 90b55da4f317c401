#pragma once

#include "world/plates.hpp"
#include "world/rules/step_context.hpp"
#include "world/rules/touch.hpp"

namespace echoes::world::rules {

inline void fadeEcho(const StepContext& context, EchoSlot slot, bool wokenIn = false) {
  Echo& echo = context.world.echoes[slot];
  echo.life = 0;
  echo.plates = {};
  echo.shadow = {};
  if (context.world.player.carrier == slot) context.world.player.carrier = kNoEcho;
  context.events.add({EventKind::Fade, echo.pose.feet(), slot, wokenIn, echo.path.kind});
}

/// The new echo is left one step before its first, since it moves on with the others.
inline void castEcho(const StepContext& context) {
  World& world = context.world;
  // A path cut short by a veil can fade before an older one, and then its slot is the free one.
  const bool olderOutlivesNewer =
      !world.echoes[world.newestEcho].alive() && world.echoes[1 - world.newestEcho].alive();
  const EchoSlot slot = olderOutlivesNewer ? world.newestEcho : 1 - world.newestEcho;
  Echo& echo = world.echoes[slot];
  if (echo.alive()) fadeEcho(context, slot);

  traceEchoPath(context.level, world.recorder, world.player.feet, echo.path);
  echo.age = -1;
  echo.life = echo.path.lifetime() + 1;
  echo.pose = echo.path.poses.front();
  world.newestEcho = slot;
  ++world.casts;
  context.events.add({EventKind::Cast, echo.pose.feet(), slot, false, echo.path.kind});
}

inline void carryRider(const StepContext& context, const Echo& echo) {
  Player& player = context.world.player;
  // A rider can jump before they land again, so they take on the new pose's depth now.
  if (context.world.settings.version != RulesVersion::One) {
    if (!echo.pose.bearsWeight()) return;
    player.depth = echo.pose.depth() + 1;
  }
  // A shadow carries up and down only.
  if (isOverTop(player.feet.x, echo.previousFeet.x)) {
    sweepSideways(context.solids(), player.feet, echo.pose.feet().x - echo.previousFeet.x);
  }
  sweepVertically(context.solids(), player.feet, echo.pose.feet().y - echo.previousFeet.y);
}

/// It arrives from nowhere, so it carries nobody along and picks nobody up.
inline void blink(const StepContext& context, EchoSlot slot) {
  Echo& echo = context.world.echoes[slot];
  if (echo.blinked()) context.events.add({EventKind::Blink, echo.previousFeet, slot, false, echo.path.kind});
  echo.previousFeet = echo.pose.feet();
  if (context.world.player.carrier == slot) context.world.player.carrier = kNoEcho;
}

inline void moveEcho(const StepContext& context, EchoSlot slot) {
  Echo& echo = context.world.echoes[slot];
  if (!echo.alive()) return;
  if (--echo.life == 0) {
    fadeEcho(context, slot);
    return;
  }
  // Once it holds, where it was a step ago is where it is.
  if (++echo.age > echo.path.length) return;
  echo.previousFeet = echo.pose.feet();
  if (!echo.moved()) return;

  echo.pose = echo.path.poses[echo.age];
  echo.plates = platesUnder(context.level, echo.pose.feet());
  if (echo.pose.cut()) blink(context, slot);
  if (context.world.player.carrier == slot) carryRider(context, echo);
  const std::span<const Cell> embers = context.level.cellsOf(Tile::Ember);
  if (!embers.empty() && embers.front().box().overlaps(bodyAt(echo.pose.feet()))) {
    takeEmber(context, embers.front());
  }
}

inline void moveEchoes(const StepContext& context) {
  if (context.pressed.has(Key::Cast)) castEcho(context);
  moveEcho(context, 0);
  moveEcho(context, 1);
}

}  // namespace echoes::world::rules
