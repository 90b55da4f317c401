#include "world/ice.hpp"

#include <algorithm>

namespace echoes::world {

std::vector<Cell> meltedIce(const Level& level, const Warmth& warmth) {
  std::vector<Cell> melted;
  for (const Point flame : warmth.flames()) {
    const Cell first = cellAt({flame.x - kWarmthReach, flame.y - kWarmthReach});
    const Cell last = cellAt({flame.x + kWarmthReach, flame.y + kWarmthReach});
    for (int row = first.row; row <= last.row; ++row) {
      for (Cell cell{first.column, row}; cell.column <= last.column; ++cell.column) {
        const bool melts = level.grid().at(cell) == Tile::Ice && isWithin(kWarmthReach, flame, cell.centre());
        if (melts && std::ranges::find(melted, cell) == melted.end()) melted.push_back(cell);
      }
    }
  }
  return melted;
}

std::vector<IceChange> changesOfIce(const Level& level, const World& world) {
  std::vector<IceChange> changes;
  for (const Cell cell : meltedIce(level, world.warmth)) {
    if (!world.previousWarmth.reaches(cell.centre())) changes.push_back({cell, true});
  }
  for (const Cell cell : meltedIce(level, world.previousWarmth)) {
    if (!world.warmth.reaches(cell.centre())) changes.push_back({cell, false});
  }
  return changes;
}

}  // namespace echoes::world
