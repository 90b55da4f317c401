#pragma once

#include <array>
#include <vector>

#include "gfx/view/world_canvas.hpp"
#include "world/solids.hpp"

/// What the look of a tile may see, and the touches that several looks share.
namespace echoes::gfx {

/// How the doors of one letter look just now.
struct DoorLook {
  /// 0 is shut, and `Art::kDissolveStages` wide open.
  int stage = 0;
  /// How white it is, 0..1.
  float flash = 0;
};

/// What the tiles show. As it is made, they are at rest.
struct TileState {
  /// Null for a map that nobody is playing.
  const world::World* world = nullptr;
  std::array<DoorLook, world::kAllLetters.size()> doors{};
  /// The tiles that would change a cast made now.
  std::vector<world::Cell> awake;
  /// The grid as the rules see it. It is null only for scenery, which has no world and no layers.
  const world::Level* level = nullptr;
  /// Where the figures are drawn, between two steps.
  Pixel spiritFeet;
  std::array<Pixel, world::kMaxEchoes> echoFeet{};
};

/// The sides on which a tile meets its own kind. As a number, it is the frame of a door or a veil's hem.
struct Joins {
  static constexpr int kFrames = 16;

  bool up = false;
  bool right = false;
  bool down = false;
  bool left = false;

  [[nodiscard]] static constexpr Joins ofFrame(int frame) {
    return {(frame & 1) != 0, (frame & 2) != 0, (frame & 4) != 0, (frame & 8) != 0};
  }
  [[nodiscard]] constexpr int frame() const {
    return (up ? 1 : 0) + (right ? 2 : 0) + (down ? 4 : 0) + (left ? 8 : 0);
  }
};

struct TileView {
  const WorldCanvas& canvas;
  const world::TileGrid& grid;
  const TileState& state;

  [[nodiscard]] world::Tile beside(world::Cell cell, int right, int down) const {
    return grid.at({cell.column + right, cell.row + down});
  }
  /// Solid at all times.
  [[nodiscard]] bool isWall(world::Cell cell) const {
    return world::infoOf(grid.at(cell)).traits.has(world::Trait::Solid);
  }
  /// A wall or a ledge: what a fixture can stand on.
  [[nodiscard]] bool isFloor(world::Cell cell) const {
    return isWall(cell) || grid.at(cell) == world::Tile::Ledge;
  }
  /// Solid in the world that is shown, or at rest if there is none.
  [[nodiscard]] bool isSolidNow(world::Cell cell) const {
    if (state.world != nullptr) return world::Solids{*state.level, *state.world}.isSolid(cell);
    return isWall(cell) || world::infoOf(grid.at(cell)).traits.hasAny(world::kSolidAtTimes);
  }
  [[nodiscard]] Joins joinsOf(world::Cell cell) const;
  [[nodiscard]] bool isAwake(world::Cell cell) const;
  /// One pixel up and down, out of step with its neighbours.
  [[nodiscard]] Pixel bob(world::Cell cell) const;
};

/// Specks that rise from a band and fade, over and over.
struct Motes {
  int count;
  Rect from;
  int rise;
  Colour colour;
};

void drawMotes(const WorldCanvas& canvas, const Motes& motes);

/// A ring as wide as the reach of a tile's cast rule. Its second frame is for when the tile is awake.
[[nodiscard]] Slot reachSlot(std::string name, world::Tile tile, const Ramp& ramp);

}  // namespace echoes::gfx
