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
    if (isShutDoor(traits)) return true;
    if (approach == Approach::Above && traits.has(Trait::Ledge) && !held.has(Key::Down)) return true;
    return traits.hasAny({Trait::Crumble, Trait::Ice}) && (isStanding(first) || isStanding(second));
  }

  /// From every side, so never a ledge.
  [[nodiscard]] bool isSolid(Cell cell) const {
    const Traits traits = level.traitsAt(cell);
    if (!traits.hasAny(kSolidAtTimes)) return traits.has(Trait::Solid);
    return isShutDoor(traits) || isStanding(cell);
  }

 private:
  [[nodiscard]] bool isShutDoor(Traits traits) const {
    return !doorsIn(traits).without(world.openDoors).empty();
  }
  /// Of the tiles that come and go one by one.
  [[nodiscard]] bool isStanding(Cell cell) const {
    const Traits traits = level.traitsAt(cell);
    if (traits.has(Trait::Crumble)) return !world.stones.isGone(cell);
    return traits.has(Trait::Ice) && !world.warmth.reaches(cell.centre());
  }
};

}  // namespace echoes::world
