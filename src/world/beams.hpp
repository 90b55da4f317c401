#pragma once

#include <cstdint>
#include <vector>

#include "world/tile_grid.hpp"

namespace echoes::world {

/// A tile that can stop light, or a side of the map.
struct Shutter {
  enum class Kind : std::uint8_t {
    None,
    Wall,
    /// One that faces this way.
    Lamp,
    /// See `kSolidAtTimes`.
    SolidAtTimes,
  };
  std::int16_t column = 0;
  Kind kind = Kind::None;
};

/// Where a map's lamps can shine, arranged so that a step finds a beam's ends without walking along it.
class Beams {
 public:
  /// The nearest on each side of a cell. Both are `None` for a cell that no lamp can light.
  struct Shutters {
    Shutter left;
    Shutter right;
  };

  explicit Beams(const TileGrid& grid);

  /// Any cell may be asked about.
  [[nodiscard]] Shutters around(Cell cell) const {
    const bool inside =
        static_cast<unsigned>(cell.column) < columns_ && static_cast<unsigned>(cell.row) < rows_;
    return inside ? shutters_[cell.row * columns_ + cell.column] : Shutters{};
  }

 private:
  void markRun(const TileGrid& grid, Cell lamp, int direction);

  /// Both are 0 for a map with no lamp.
  unsigned columns_ = 0;
  unsigned rows_ = 0;
  std::vector<Shutters> shutters_;
};

}  // namespace echoes::world
