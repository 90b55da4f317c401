#pragma once

#include "analysis/proof/zones.hpp"
#include "world/level.hpp"

namespace echoes::analysis::proof {

using world::Trait;
using world::Traits;

inline constexpr Traits kEveryDoor{Trait::DoorA, Trait::DoorB, Trait::DoorC, Trait::DoorD};

/// The doors that the plates among these traits open.
[[nodiscard]] constexpr Traits doorsOpenedBy(Traits traits) {
  return Traits::fromBits(unsigned{world::platesIn(traits).bits()} << static_cast<unsigned>(Trait::DoorA));
}

/// Where the feet are of a body that holds a plate in this cell.
[[nodiscard]] constexpr Box feetOnPlate(Cell cell) {
  const Box touching = feetTouching(cell.box());
  return {touching.left, cell.floor().y - world::kPlateReach, touching.right, cell.floor().y + 1};
}

/// A map in which a tile that may be gone is both there and not: it holds a body up, and lets it through.
class Terrain {
 public:
  explicit Terrain(const world::Level& level);

  [[nodiscard]] const world::Level& level() const { return *level_; }
  [[nodiscard]] Traits traitsIn(Zone zone) const { return level_->traitsBetween(zone.first(), zone.last()); }
  /// On the last step of a fall out of the map.
  [[nodiscard]] Units lowestFeet() const {
    return level_->height() + world::kBodyHeight + world::kMaxFallSpeed;
  }
  /// Whether a body can be here while the doors, or the ice, in `open` let it.
  [[nodiscard]] bool admits(Zone zone, Traits open) const { return barriers_[zone].without(open).empty(); }
  /// Whether something here can stop a head.
  [[nodiscard]] bool mayBlock(Zone zone) const {
    return traitsIn(zone).hasAny(world::kSolidAtTimes | Traits{Trait::Solid});
  }
  /// Whether a body can stand at the bottom of a zone that is in one row. The doors or ice in `gone` are no
  /// floor.
  [[nodiscard]] bool mayHaveFloor(Zone zone, Traits gone = {}) const {
    constexpr Traits kFloors = world::kSolidAtTimes | Traits{Trait::Solid, Trait::Ledge};
    return zone.floor() <= level_->height() && traitsIn({zone.x, zone.y + 2}).hasAny(kFloors.without(gone));
  }
  /// A box that holds all of `box`, in that zone, that spikes do not kill.
  [[nodiscard]] Box clearOfSpikes(Zone zone, Box box) const;

  /// From now on the crumble stone, or the ice, in a cell may be gone. False if that changes nothing.
  bool loosen(Cell cell, Trait kind);

 private:
  const world::Level* level_;
  ZoneMap<Traits> barriers_;
};

}  // namespace echoes::analysis::proof
