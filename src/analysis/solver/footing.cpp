#include "analysis/solver/footing.hpp"

namespace echoes::analysis {

Footing::Kind footingOf(world::Tile tile) {
  const world::Traits traits = world::infoOf(tile).traits;
  if (traits.has(world::Trait::Solid)) return Footing::Kind::Wall;
  if (traits.has(world::Trait::Ledge)) return Footing::Kind::Ledge;
  if (traits.hasAny(world::kSolidAtTimes)) return Footing::Kind::ShutAtTimes;
  return traits.has(world::Trait::Deadly) ? Footing::Kind::Deadly : Footing::Kind::Open;
}

Footing::Footing(const world::TileGrid& grid) : spots_(grid, {}) {
  for (int column = 0; column < grid.columns(); ++column) {
    int height = kOutOfReach;
    for (int row = grid.rows() - 1; row >= 0; --row) {
      const Kind kind = footingOf(grid.at({column, row}));
      spots_[{column, row}] = {kind, static_cast<std::uint8_t>(height)};
      if (kind == Kind::Open) {
        height = std::min(height + 1, kOutOfReach);
      } else {
        height = kind == Kind::Deadly ? kOutOfReach : 0;
      }
    }
  }
}

}  // namespace echoes::analysis
