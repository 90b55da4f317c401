#pragma once

#include "world/events.hpp"
#include "world/solids.hpp"

/// The phases of a step. They are headers that only step.cpp includes, so that the compiler can
/// make one function of them.
namespace echoes::world::rules {

/// What every phase of a step works on.
struct StepContext {
  const Level& level;
  World& world;
  Events& events;
  Keys held;
  /// Held now, but not a step ago.
  Keys pressed;

  [[nodiscard]] Solids solids() const { return {level, world, held}; }
};

/// The traits of every tile that the player's body overlaps.
inline Traits traitsAroundPlayer(const StepContext& context) {
  const TileSpan span = spanOf(context.world.player.feet);
  return context.level.traitsBetween({span.left, span.top}, {span.right, span.bottom});
}

}  // namespace echoes::world::rules
