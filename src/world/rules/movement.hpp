#pragma once

#include <algorithm>
#include <cstdlib>

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void run(const StepContext& context) {
  Player& player = context.world.player;
  const bool right = context.held.has(Key::Right);
  Units speed = player.velocity.x;
  if (right == context.held.has(Key::Left)) {
    if (speed == 0) return;
    speed -= std::clamp(speed, -kRunBrake, kRunBrake);
  } else if (right) {
    player.facing = Facing::Right;
    speed = std::min(speed + (speed < 0 ? kRunBrake : kRunGain), kRunSpeed);
  } else {
    player.facing = Facing::Left;
    speed = std::max(speed - (speed > 0 ? kRunBrake : kRunGain), -kRunSpeed);
  }
  player.velocity.x = sweepSideways(context.solids(), player.feet, speed) ? 0 : speed;
}

/// Starts a jump if one is asked for and allowed, counting down the grace on both sides of it.
inline bool tryToJump(const StepContext& context) {
  Player& player = context.world.player;
  const bool asked = context.pressed.has(Key::Jump) || player.jumpBuffer > 0;
  const bool allowed = player.state == State::Ground || player.coyote > 0;
  if (asked && allowed) {
    player.velocity.y = -kJumpSpeed;
    player.jumpBuffer = 0;
    player.coyote = 0;
    player.catchable = true;
    context.events.add({EventKind::Jump, player.feet});
    return true;
  }
  if (asked) player.jumpBuffer = context.pressed.has(Key::Jump) ? kJumpBufferSteps : player.jumpBuffer - 1;
  player.coyote = player.state == State::Ground ? kCoyoteSteps : std::max(player.coyote - 1, 0);
  return false;
}

inline void applyGravity(const StepContext& context) {
  Units& speed = context.world.player.velocity.y;
  if (context.held.has(Key::Jump)) {
    speed += std::abs(speed) < kHangSpeed ? kGravity / 2 : kGravity;
  } else {
    speed = std::max(speed + kGravity, -kReleasedRiseSpeed);
  }
  speed = std::min(speed, kMaxFallSpeed);
}

/// With the head against a ceiling: shifts the body clear of it, if it only clips a corner.
inline bool slidePastCorner(const StepContext& context) {
  Point& feet = context.world.player.feet;
  const TileSpan span = spanOf(feet);
  const Units seam = span.right * kTileSize;
  const auto isClear = [&](int column) {
    const Cell above{column, span.top - 1};
    return !context.solids().blocks(above, above, Approach::Below);
  };
  if (seam - bodyAt(feet).left <= kCornerSlide && isClear(span.right)) {
    feet.x = seam + kBodyHalfWidth;
  } else if (bodyAt(feet).right - seam <= kCornerSlide && isClear(span.left)) {
    feet.x = seam - kBodyHalfWidth;
  } else {
    return false;
  }
  return true;
}

/// Returns true if a tile stopped a fall.
inline bool riseOrFall(const StepContext& context) {
  Player& player = context.world.player;
  if (!tryToJump(context)) applyGravity(context);
  const Units target = player.feet.y + player.velocity.y;
  if (!sweepVertically(context.solids(), player.feet, player.velocity.y)) return false;
  if (player.velocity.y > 0) return true;
  if (slidePastCorner(context)) {
    player.feet.y = target;
  } else {
    player.velocity.y = 0;
  }
  return false;
}

/// Whether the player, whose feet were at `feetBefore` when the step began, comes to rest on this echo.
inline bool meetsTop(const StepContext& context, const Echo& echo, Units feetBefore, bool onTile) {
  const Player& player = context.world.player;
  if (!echo.alive() || !echo.isUnder(player.feet.x)) return false;
  const Units below = player.feet.y - echo.top();
  if (below < (onTile ? 1 : 0) || !echo.pose.bearsWeight()) return false;
  // Comparing with where the top was, too, keeps a rising echo from passing through the feet.
  const bool crossed = feetBefore <= std::max(echo.top(), echo.previousFeet.y - kBodyHeight);
  const bool caught = player.catchable && !onTile && below <= kCatchReach;
  Point lifted = player.feet;
  return (crossed || caught) && !sweepVertically(context.solids(), lifted, -below);
}

inline EchoSlot findCarrier(const StepContext& context, Units feetBefore, bool onTile) {
  const World& world = context.world;
  if (world.player.velocity.y < 0 || context.held.has(Key::Down)) return kNoEcho;
  const bool first = meetsTop(context, world.echoes[0], feetBefore, onTile);
  const bool second = meetsTop(context, world.echoes[1], feetBefore, onTile);
  if (!second) return first ? 0 : kNoEcho;
  if (!first) return 1;
  if (world.echoes[0].top() != world.echoes[1].top()) {
    return world.echoes[0].top() < world.echoes[1].top() ? 0 : 1;
  }
  // A player who lands on two at once means the one just cast.
  return world.player.riding() ? world.player.carrier : world.newestEcho;
}

inline void land(const StepContext& context, Units feetBefore, bool onTile) {
  Player& player = context.world.player;
  if (context.held.has(Key::Down)) player.catchable = false;
  player.carrier = findCarrier(context, feetBefore, onTile);
  if (player.riding()) {
    const Echo& echo = context.world.echoes[player.carrier];
    player.feet.y = echo.top();
    player.depth = echo.pose.depth() + 1;
  } else if (onTile) {
    player.depth = 0;
  } else {
    player.state = State::Air;
    return;
  }
  if (player.state == State::Air) {
    context.events.add({EventKind::Land, player.feet, player.velocity.y, player.riding()});
  }
  player.state = State::Ground;
  player.velocity.y = 0;
  player.catchable = false;
}

}  // namespace echoes::world::rules
