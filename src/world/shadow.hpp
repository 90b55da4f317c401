#pragma once

#include "world/solids.hpp"

namespace echoes::world {

/// The light in a cell.
struct Lamplight {
  /// Between the solid tiles on either side.
  Stretch extent;
  bool fromLeft = false;
  bool fromRight = false;
};

/// Any cell may be asked about. One that is solid now is dark.
[[nodiscard]] inline Lamplight lamplightIn(const Solids& solids, Cell cell) {
  const Beams& beams = solids.level.beams();
  auto [left, right] = beams.around(cell);
  if (left.kind == Shutter::Kind::None || solids.isSolid(cell)) return {};
  const auto isOpen = [&](Shutter shutter) {
    return shutter.kind == Shutter::Kind::SolidAtTimes && !solids.isSolid({shutter.column, cell.row});
  };
  while (isOpen(left)) left = beams.around({left.column, cell.row}).left;
  while (isOpen(right)) right = beams.around({right.column, cell.row}).right;
  return {{(left.column + 1) * kTileSize, right.column * kTileSize},
          left.kind == Shutter::Kind::Lamp,
          right.kind == Shutter::Kind::Lamp};
}

/// The shadow that a body here throws: from its centre to the light's end, or to both ends.
[[nodiscard]] inline Stretch shadowOf(const Solids& solids, Point feet) {
  const Lamplight light = lamplightIn(solids, cellAt(centreOfBody(feet)));
  if (!light.fromLeft && !light.fromRight) return {};
  return {light.fromRight ? light.extent.left : feet.x, light.fromLeft ? light.extent.right : feet.x};
}

}  // namespace echoes::world
