#pragma once

#include <array>
#include <vector>

#include "gfx/view/world_canvas.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// The wires from a plate to its doors, shown while the spirit is near it or an echo holds it.
///
/// A long level uses a letter again in a later room, and a wire is to stay in its own. A map does not say
/// where its rooms end, so that is judged by the start and the waystones, which begin them.
class PlateWires {
 public:
  /// The level must outlive it.
  explicit PlateWires(const world::Level& level);

  /// Where the wires of the plate in this cell end: the nearest seal of each door, and the nearest door
  /// first.
  [[nodiscard]] std::vector<Pixel> endsOf(world::Cell plate) const;
  void draw(const WorldCanvas& canvas, const world::World& world) const;

 private:
  /// Tiles of one letter that join.
  struct Door {
    std::vector<Pixel> seals;
    /// The plate that it is meant for: the nearest, of those with no waystone on the way if there are any.
    Pixel plate;
  };

  [[nodiscard]] bool passesWaystone(Pixel from, Pixel to) const;
  [[nodiscard]] bool shareRoom(Pixel plate, Pixel other) const;
  void drawNear(const WorldCanvas& canvas, world::Point feet, world::Letters letters,
                world::Letters held) const;

  const world::Level* level_;
  /// The start, and then the waystones.
  std::vector<Pixel> roomStarts_;
  std::array<std::vector<Door>, world::kAllLetters.size()> doors_;
};

}  // namespace echoes::gfx
