#pragma once

#include "world/collision.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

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
};

/// The tiles that stop the player at this moment.
struct Solids {
  const StepContext& context;

  [[nodiscard]] bool blocks(Cell first, Cell second, Approach approach) const {
    const Traits traits = context.level.traitsBetween(first, second);
    if (traits.has(Trait::Solid)) return true;
    if (traits.empty()) return false;
    if (!doorsIn(traits).without(context.world.openDoors).empty()) return true;
    if (approach == Approach::Above && traits.has(Trait::Ledge) && !context.held.has(Key::Down)) return true;
    return traits.has(Trait::Crumble) && (isStandingCrumble(first) || isStandingCrumble(second));
  }

  [[nodiscard]] bool isStandingCrumble(Cell cell) const {
    return context.level.traitsAt(cell).has(Trait::Crumble) && !context.world.stones.isGone(cell);
  }
};

/// The traits of every tile that the player's body overlaps.
inline Traits traitsAroundPlayer(const StepContext& context) {
  const TileSpan span = spanOf(context.world.player.feet);
  return context.level.traitsBetween({span.left, span.top}, {span.right, span.bottom});
}

}  // namespace echoes::world::rules
