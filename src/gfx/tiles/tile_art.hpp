#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/slot.hpp"
#include "world/tiles.hpp"

/// The built-in pictures of the play pieces, and what their frames mean.
namespace echoes::gfx {

/// Ledges, spikes, crumble stone and veils.
[[nodiscard]] std::vector<Slot> terrainSlots();
/// Plates, doors and their seals.
[[nodiscard]] std::vector<Slot> gateSlots();
/// Torches, the goal, shrines, waystones and the ember.
[[nodiscard]] std::vector<Slot> relicSlots();

/// Such as "door_a".
[[nodiscard]] inline std::string slotOfLetter(std::string_view piece, world::Letter letter) {
  return std::string(piece) + '_' + static_cast<char>('a' + static_cast<int>(letter));
}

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

/// A ledge's frame is its left end plus three times its right end.
enum class LedgeEnd : std::uint8_t { Joined, Free, Wall };
enum class SealFrame : std::uint8_t { Dark, Lit, Rune };
enum class TorchFrame : std::uint8_t { Standing, Hung, OnLeftWall, OnRightWall, Sconce };

}  // namespace echoes::gfx
