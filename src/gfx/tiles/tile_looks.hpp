#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gfx/view/lightmap.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// How the doors of one letter look just now.
struct DoorLook {
  /// 0 is shut, and `Art::kDissolveStages` wide open.
  int stage = 0;
  /// How white it is, 0..1.
  float flash = 0;
};

/// What the pieces show. As it is made, they are at rest.
struct TileState {
  /// Null for a map that nobody is playing.
  const world::World* world = nullptr;
  std::array<DoorLook, world::kAllLetters.size()> doors{};
  /// The one that would reflect a cast made now.
  std::optional<world::Cell> shrine;
};

/// All that the look of a tile may see.
struct TileView {
  const WorldCanvas& worldCanvas;
  const world::TileGrid& grid;
  const TileState& state;

  [[nodiscard]] world::Tile beside(world::Cell cell, int right, int down) const {
    return grid.at({cell.column + right, cell.row + down});
  }
};

struct TileLook {
  using Drawing = void (*)(const TileView& pieces, world::Cell cell);
  /// From 0, for out, to about 1.
  using Brightness = float (*)(const TileView& pieces, world::Cell cell);

  world::Tile tile;
  /// Of its light, and of its mark on a plan.
  Colour colour;
  /// Unlit, in front of the stone. It may reach two tiles beyond its own, or eight upward.
  Drawing draw = nullptr;
  /// The registry gives the radius. Null for a steady light.
  Brightness brightness = nullptr;
  /// Over what the first pass drew, as a seal goes over its door.
  Drawing drawOver = nullptr;
  Drawing drawBehindStone = nullptr;
};

[[nodiscard]] const TileLook& lookOf(world::Tile tile);

void drawPiecesBehindStone(const TileView& pieces);
void addLightsOfPieces(const TileView& pieces, std::vector<Light>& lights);
void drawPieces(const TileView& pieces);

}  // namespace echoes::gfx
