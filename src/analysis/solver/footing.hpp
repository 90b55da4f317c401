#pragma once

#include <cstdint>

#include "analysis/solver/cell_map.hpp"

namespace echoes::analysis {

/// What a walker makes of each tile of a map, at a glance. It is a guess, which only steers the search.
class Footing {
 public:
  enum class Kind : std::uint8_t { Open, Ledge, ShutAtTimes, Wall, Deadly };
  /// The `height` of a tile with no safe floor near enough to matter.
  static constexpr int kOutOfReach = 8;

  explicit Footing(const world::TileGrid& grid);

  [[nodiscard]] Kind at(world::Cell cell) const { return spots_[cell].kind; }
  /// The tiles between this one and the floor under it.
  [[nodiscard]] int height(world::Cell cell) const { return spots_[cell].height; }

  /// Whether a wall, something deadly or a drop lies just ahead of a body that walks this way.
  [[nodiscard]] bool facesObstacle(world::Point feet, int direction) const {
    const world::Cell ahead = world::cellOfFeet({feet.x + direction * world::pixels(10), feet.y});
    const world::Cell heel{world::tileIndex(feet.x - direction * world::pixels(2)), ahead.row};
    return at(ahead) == Kind::Wall || at(ahead) == Kind::Deadly || height(heel) > 0;
  }

 private:
  struct Spot {
    Kind kind = Kind::Open;
    std::uint8_t height = kOutOfReach;
  };
  CellMap<Spot> spots_;
};

[[nodiscard]] Footing::Kind footingOf(world::Tile tile);

}  // namespace echoes::analysis
