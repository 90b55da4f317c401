#pragma once

#include "world/events.hpp"
#include "world/sweep.hpp"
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
    Traits stopping =
        doorTraits(Letters::fromBits(0xFU).without(turn.world.openDoors)) | Traits{Trait::Solid};
    if (approach == Approach::Above && !turn.held.has(Key::Down)) stopping.add(Trait::Ledge);
    const Traits traits = turn.level.traitsAt(first) | turn.level.traitsAt(second);
    if (traits.hasAny(stopping)) return true;
    return traits.has(Trait::Crumble) && (isStandingCrumble(first) || isStandingCrumble(second));
  }

  [[nodiscard]] bool isStandingCrumble(Cell cell) const {
    return turn.level.traitsAt(cell).has(Trait::Crumble) && !turn.world.stones.isGone(cell);
  }
};

/// The traits of every tile that the player's body overlaps.
inline Traits traitsAroundPlayer(const Turn& turn) {
  const TileSpan span = spanOf(turn.world.player.feet);
  return turn.level.traitsAt({span.left, span.top}) | turn.level.traitsAt({span.right, span.top}) |
         turn.level.traitsAt({span.left, span.bottom}) | turn.level.traitsAt({span.right, span.bottom});
}

}  // namespace echoes::world::rules
