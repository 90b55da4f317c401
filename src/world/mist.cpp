#include "world/mist.hpp"

namespace echoes::world {

std::vector<Cell> mistedFixtures(const TileGrid& grid) {
  std::vector<Cell> fixtures;
  for (const Cell mist : grid.cellsOf(Tile::Mist)) {
    Cell below{mist.column, mist.row + 1};
    const Tile fixture = grid.at(below);
    if (fixture == Tile::Empty || infoOf(fixture).traits.hasAny({Trait::Solid, Trait::Mist})) continue;
    for (; grid.at(below) == fixture; ++below.row) fixtures.push_back(below);
  }
  return fixtures;
}

}  // namespace echoes::world
