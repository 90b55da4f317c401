#pragma once

#include <vector>

#include "analysis/proof/places.hpp"
#include "world/collision.hpp"
#include "world/tile_grid.hpp"

namespace echoes::analysis::proof {

/// The places in which a body overlaps the same tiles, so that the rules treat them alike. Each number is the
/// sum of the body's first and last column, or row: even inside one tile, and odd across two.
struct Zone {
  int x = 0;
  int y = 0;

  [[nodiscard]] static constexpr Zone at(Point feet) {
    const world::TileSpan span = world::spanOf(feet);
    return {span.left + span.right, span.top + span.bottom};
  }
  [[nodiscard]] static constexpr Zone inside(Cell cell) { return {2 * cell.column, 2 * cell.row}; }

  [[nodiscard]] constexpr Cell first() const { return {x >> 1, y >> 1}; }
  [[nodiscard]] constexpr Cell last() const { return {(x + 1) >> 1, (y + 1) >> 1}; }
  [[nodiscard]] constexpr bool inOneColumn() const { return x % 2 == 0; }
  [[nodiscard]] constexpr bool inOneRow() const { return y % 2 == 0; }
  /// The height of feet that stand at the bottom of its last row.
  [[nodiscard]] constexpr Units floor() const { return last().floor().y; }
  [[nodiscard]] constexpr Box box() const { return {leftOf(x), topOf(y), leftOf(x + 1), topOf(y + 1)}; }

 private:
  static constexpr Units leftOf(int x) {
    return ((x + 1) >> 1) * world::kTileSize +
           (x % 2 == 0 ? world::kBodyHalfWidth : 1 - world::kBodyHalfWidth);
  }
  static constexpr Units topOf(int y) {
    return ((y + 1) >> 1) * world::kTileSize + (y % 2 == 0 ? world::kBodyHeight : 1);
  }
};

/// Calls `visit` with each zone that a box meets, row by row.
template <typename Visit>
void forEachZone(const Box& box, Visit visit) {
  if (isEmpty(box)) return;
  const Zone first = Zone::at({box.left, box.top});
  const Zone last = Zone::at({box.right - 1, box.bottom - 1});
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(Zone{x, y});
  }
}

/// The tiles around a map that have zones too.
inline constexpr int kZoneBorder = 2;

/// All the places that have a zone.
[[nodiscard]] inline Box boundsOf(const world::TileGrid& grid) {
  return hullOf(Zone::inside({-kZoneBorder, -kZoneBorder}).box(),
                Zone::inside({grid.columns() + kZoneBorder - 1, grid.rows() + kZoneBorder - 1}).box());
}

/// A value for each zone within `boundsOf` a map. Unchecked.
template <typename Value>
class ZoneMap {
 public:
  explicit ZoneMap(const world::TileGrid& grid)
      : stride_(2 * (grid.columns() + 2 * kZoneBorder)),
        values_(static_cast<std::size_t>(stride_) * 2 * (grid.rows() + 2 * kZoneBorder)) {}

  Value& operator[](Zone zone) { return values_[indexOf(zone)]; }
  const Value& operator[](Zone zone) const { return values_[indexOf(zone)]; }

 private:
  [[nodiscard]] int indexOf(Zone zone) const {
    return (zone.y + 2 * kZoneBorder) * stride_ + zone.x + 2 * kZoneBorder;
  }

  int stride_;
  std::vector<Value> values_;
};

}  // namespace echoes::analysis::proof
