#pragma once

#include "world/collision.hpp"
#include "world/world.hpp"

namespace echoes::world {

/// The tiles that stop the player at this moment.
struct Solids {
  const Level& level;
  const World& world;
  /// With down held, a ledge lets the player through.
  Keys held;

  [[nodiscard]] bool blocks(Cell first, Cell second, Approach approach) const {
    const Traits traits = level.traitsBetween(first, second);
    if (traits.has(Trait::Solid)) return true;
    if (traits.empty()) return false;
    if (!doorsIn(traits).without(world.openDoors).empty()) return true;
    if (approach == Approach::Above && traits.has(Trait::Ledge) && !held.has(Key::Down)) return true;
    return traits.has(Trait::Crumble) && (isStandingCrumble(first) || isStandingCrumble(second));
  }

  [[nodiscard]] bool isStandingCrumble(Cell cell) const {
    return level.traitsAt(cell).has(Trait::Crumble) && !world.stones.isGone(cell);
  }
};

}  // namespace echoes::world
