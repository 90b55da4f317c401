#pragma once

#include "world/collision.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

/// The phases of a step. They are headers that only step.cpp includes, so that the compiler can
/// make one function of them.
namespace echoes::world::rules {

/// What every phase of a step works on.
struct Turn {
  const Level& level;
  World& world;
  Events& events;
  Keys held;
  /// Held now, but not a step ago.
  Keys pressed;
};

/// The tiles that stop the player at this moment.
struct Solids {
  const Turn& turn;

  [[nodiscard]] bool blocks(Cell first, Cell second, Approach approach) const {
    const Traits traits = turn.level.traitsBetween(first, second);
    if (traits.has(Trait::Solid)) return true;
    if (traits.empty()) return false;
    if (!doorsIn(traits).without(turn.world.openDoors).empty()) return true;
    if (approach == Approach::Above && traits.has(Trait::Ledge) && !turn.held.has(Key::Down)) return true;
    return traits.has(Trait::Crumble) && (isStandingCrumble(first) || isStandingCrumble(second));
  }

  [[nodiscard]] bool isStandingCrumble(Cell cell) const {
    return turn.level.traitsAt(cell).has(Trait::Crumble) && !turn.world.stones.isGone(cell);
  }
};

/// The traits of every tile that the player's body overlaps.
inline Traits traitsAroundPlayer(const Turn& turn) {
  const TileSpan span = spanOf(turn.world.player.feet);
  return turn.level.traitsBetween({span.left, span.top}, {span.right, span.bottom});
}

}  // namespace echoes::world::rules
