#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/flag_set.hpp"
#include "world/geometry.hpp"

namespace echoes::world {

/// What ties a plate to its doors.
enum class Letter : std::uint8_t { A, B, C, D };
using Letters = base::FlagSet<Letter, std::uint8_t>;
inline constexpr std::array kAllLetters{Letter::A, Letter::B, Letter::C, Letter::D};

/// What a tile is to the rules. Plates and doors are in the order of their letters.
enum class Trait : std::uint8_t {
  PlateA,
  PlateB,
  PlateC,
  PlateD,
  DoorA,
  DoorB,
  DoorC,
  DoorD,
  Solid,
  Ledge,
  Crumble,
  Veil,
  /// Something happens when the player's body meets its hitbox: see `touchTile`.
  Touched,
  /// The player appears here, so it needs stone or a ledge under it.
  Spawn,
  /// A map has one at most.
  Unique,
};
using Traits = base::FlagSet<Trait, std::uint16_t>;

[[nodiscard]] constexpr Letters platesIn(Traits traits) { return Letters::fromBits(traits.bits() & 0xFU); }
[[nodiscard]] constexpr Letters doorsIn(Traits traits) {
  return Letters::fromBits((traits.bits() >> 4U) & 0xFU);
}

/// A kind of tile, and the index of its row in `kTileRegistry`.
enum class Tile : std::uint8_t {
  Empty,
  Stone,
  Ledge,
  Spikes,
  Start,
  Goal,
  Torch,
  PlateA,
  PlateB,
  PlateC,
  PlateD,
  DoorA,
  DoorB,
  DoorC,
  DoorD,
  Crumble,
  Shrine,
  Veil,
  Waystone,
  Ember,
};

inline constexpr Box kWholeTile{0, 0, kTileSize, kTileSize};

struct TileInfo {
  Tile tile;
  char glyph;
  std::string_view name;
  Traits traits;
  /// One line for a legend.
  std::string_view rule;
  /// The radius of its light in pixels; 0 for none.
  int light = 0;
  /// From the tile's top left corner.
  Box hitbox = kWholeTile;
};

// clang-format off
/// The parser, collision, lighting, the editor's palette, the art slots and the legend all read this.
inline constexpr auto kTileRegistry = std::to_array<TileInfo>({
    {Tile::Empty,    '.', "empty",    {},                            "nothing; a space is the same"},
    {Tile::Stone,    '#', "stone",    {Trait::Solid},                "solid"},
    {Tile::Ledge,    '=', "ledge",    {Trait::Ledge},                "solid from above only"},
    {Tile::Spikes,   '^', "spikes",   {Trait::Touched},              "kill", 0, {pixels(2), pixels(8), pixels(14), pixels(16)}},
    {Tile::Start,    'P', "start",    {Trait::Spawn, Trait::Unique}, "where the player begins"},
    {Tile::Goal,     'G', "goal",     {Trait::Touched},              "clears the level", 78},
    {Tile::Torch,    't', "torch",    {},                            "gives light", 64},
    {Tile::PlateA,   'a', "plate a",  {Trait::PlateA},               "opens door A while held"},
    {Tile::PlateB,   'b', "plate b",  {Trait::PlateB},               "opens door B while held"},
    {Tile::PlateC,   'c', "plate c",  {Trait::PlateC},               "opens door C while held"},
    {Tile::PlateD,   'd', "plate d",  {Trait::PlateD},               "opens door D while held"},
    {Tile::DoorA,    'A', "door A",   {Trait::DoorA},                "solid unless a plate a is held"},
    {Tile::DoorB,    'B', "door B",   {Trait::DoorB},                "solid unless a plate b is held"},
    {Tile::DoorC,    'C', "door C",   {Trait::DoorC},                "solid unless a plate c is held"},
    {Tile::DoorD,    'D', "door D",   {Trait::DoorD},                "solid unless a plate d is held"},
    {Tile::Crumble,  '%', "crumble",  {Trait::Crumble},              "gives way underfoot, then returns"},
    {Tile::Shrine,   'M', "shrine",   {},                            "reflects a cast made near it", 40},
    {Tile::Veil,     '~', "veil",     {Trait::Veil},                 "stops an echo, but not the player"},
    {Tile::Waystone, 'W', "waystone", {Trait::Touched, Trait::Spawn}, "where the player returns", 30},
    {Tile::Ember,    '*', "ember",    {Trait::Touched, Trait::Unique}, "an optional prize", 26},
});
// clang-format on

[[nodiscard]] constexpr const TileInfo& infoOf(Tile tile) {
  return kTileRegistry[static_cast<std::size_t>(tile)];
}

[[nodiscard]] constexpr std::optional<Tile> tileOfGlyph(char glyph) {
  if (glyph == ' ') return Tile::Empty;
  for (const TileInfo& info : kTileRegistry) {
    if (info.glyph == glyph) return info.tile;
  }
  return std::nullopt;
}

[[nodiscard]] constexpr Tile plateOf(Letter letter) {
  return static_cast<Tile>(static_cast<int>(Tile::PlateA) + static_cast<int>(letter));
}
[[nodiscard]] constexpr Tile doorOf(Letter letter) {
  return static_cast<Tile>(static_cast<int>(Tile::DoorA) + static_cast<int>(letter));
}
/// The letter of a plate or a door.
[[nodiscard]] constexpr std::optional<Letter> letterOf(Tile tile) {
  for (const Letter letter : kAllLetters) {
    if (tile == plateOf(letter) || tile == doorOf(letter)) return letter;
  }
  return std::nullopt;
}

}  // namespace echoes::world
