#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/flag_set.hpp"
#include "world/cast_rules.hpp"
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
  /// Touching it can kill, so the tools steer clear of it.
  Deadly,
  Lamp,
  /// Also given to what stands in mist: see `mistedFixtures`.
  Mist,
  Hearth,
  Ice,
  Rift,
};
using Traits = base::FlagSet<Trait, std::uint32_t>;

/// Tiles that are solid at one time and open at another.
inline constexpr Traits kSolidAtTimes{Trait::DoorA, Trait::DoorB,   Trait::DoorC,
                                      Trait::DoorD, Trait::Crumble, Trait::Ice};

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
  Hourglass,
  LampRight,
  LampLeft,
  Mist,
  Hearth,
  Ice,
  Rift,
};

inline constexpr Box kWholeTile{0, 0, kTileSize, kTileSize};

struct TileInfo {
  Tile tile;
  char glyph;
  Message name;
  Traits traits;
  /// One line for a legend.
  Message rule;
  /// The radius of its light in pixels; 0 for none.
  int light = 0;
  /// From the tile's top left corner.
  Box hitbox = kWholeTile;
  /// Only if it changes a cast made near it.
  std::optional<CastRule> cast = std::nullopt;
};

// clang-format off
/// All that knows of tiles reads this: the parser, the rules, the solver, the audit, the editor and the art.
inline constexpr auto kTileRegistry = std::to_array<TileInfo>({
    {Tile::Empty,    '.', msg("empty"),    {},                            msg("nothing; a space is the same")},
    {Tile::Stone,    '#', msg("stone"),    {Trait::Solid},                msg("solid")},
    {Tile::Ledge,    '=', msg("ledge"),    {Trait::Ledge},                msg("solid from above only")},
    {Tile::Spikes,   '^', msg("spikes"),   {Trait::Touched, Trait::Deadly}, msg("kill"), 0, {pixels(2), pixels(8), pixels(14), pixels(16)}},
    {Tile::Start,    'P', msg("start"),    {Trait::Spawn, Trait::Unique}, msg("where the player begins")},
    {Tile::Goal,     'G', msg("goal"),     {Trait::Touched},              msg("clears the level"), 78},
    {Tile::Torch,    't', msg("torch"),    {},                            msg("gives light"), 64},
    {Tile::PlateA,   'a', msg("plate a"),  {Trait::PlateA},               msg("opens door A while held")},
    {Tile::PlateB,   'b', msg("plate b"),  {Trait::PlateB},               msg("opens door B while held")},
    {Tile::PlateC,   'c', msg("plate c"),  {Trait::PlateC},               msg("opens door C while held")},
    {Tile::PlateD,   'd', msg("plate d"),  {Trait::PlateD},               msg("opens door D while held")},
    {Tile::DoorA,    'A', msg("door A"),   {Trait::DoorA},                msg("solid unless a plate a is held")},
    {Tile::DoorB,    'B', msg("door B"),   {Trait::DoorB},                msg("solid unless a plate b is held")},
    {Tile::DoorC,    'C', msg("door C"),   {Trait::DoorC},                msg("solid unless a plate c is held")},
    {Tile::DoorD,    'D', msg("door D"),   {Trait::DoorD},                msg("solid unless a plate d is held")},
    {Tile::Crumble,  '%', msg("crumble"),  {Trait::Crumble},              msg("gives way underfoot, then returns")},
    {Tile::Shrine,   'M', msg("shrine"),   {},                            msg("reflects a cast made near it"), 40, kWholeTile, kReflection},
    {Tile::Veil,     '~', msg("veil"),     {Trait::Veil},                 msg("stops an echo, but not the player")},
    {Tile::Waystone, 'W', msg("waystone"), {Trait::Touched, Trait::Spawn}, msg("where the player returns"), 30},
    {Tile::Ember,    '*', msg("ember"),    {Trait::Touched, Trait::Unique}, msg("an optional prize"), 26},
    {Tile::Hourglass, 'H', msg("hourglass"), {},                          msg("plays a cast made near it backwards"), 40, kWholeTile, kReversal},
    {Tile::LampRight, '>', msg("lamp facing right"), {Trait::Solid, Trait::Lamp}, msg("lights its row, where an echo's shadow bears weight")},
    {Tile::LampLeft, '<', msg("lamp facing left"), {Trait::Solid, Trait::Lamp}, msg("lights its row, where an echo's shadow bears weight")},
    {Tile::Mist,     ':', msg("mist"),     {Trait::Mist},                 msg("what is done in it is not recorded")},
    {Tile::Hearth,   'f', msg("hearth"),   {Trait::Hearth},               msg("lights the player for two seconds"), 52},
    {Tile::Ice,      'I', msg("ice"),      {Trait::Ice},                  msg("solid unless a flame is near")},
    {Tile::Rift,     'O', msg("rift"),     {Trait::Rift},                 msg("wakes the player in the older echo")},
});
// clang-format on

[[nodiscard]] constexpr const TileInfo& infoOf(Tile tile) {
  return kTileRegistry[static_cast<std::size_t>(tile)];
}

static_assert(std::ranges::all_of(kTileRegistry,
                                  [](const TileInfo& info) { return &infoOf(info.tile) == &info; }) &&
                  !base::isEnumerator<static_cast<Tile>(kTileRegistry.size())>(),
              "every tile needs a row, in the order of the enum");

struct CastTile {
  Tile tile = Tile::Empty;
  CastRule rule;
};

/// The tiles that change a cast, in the order in which they act.
inline constexpr auto kCastTiles = [] {
  constexpr auto kHasRule = [](const TileInfo& info) { return info.cast.has_value(); };
  std::array<CastTile, std::ranges::count_if(kTileRegistry, kHasRule)> tiles{};
  std::size_t count = 0;
  for (const TileInfo& info : kTileRegistry) {
    if (info.cast) tiles[count++] = {info.tile, *info.cast};
  }
  return tiles;
}();

/// Which of `kCastTiles` changed an echo. None did for a plain one.
class EchoKind {
 public:
  constexpr EchoKind() = default;
  constexpr explicit EchoKind(Tile changedBy) { add(changedBy); }

  [[nodiscard]] constexpr bool plain() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has(Tile tile) const { return (bits_ & bitOf(tile)) != 0; }
  constexpr void add(Tile tile) { bits_ |= bitOf(tile); }
  /// Part of a world's hash, so a new cast tile goes after those that a release has.
  [[nodiscard]] constexpr std::uint8_t bits() const { return bits_; }
  bool operator==(const EchoKind&) const = default;

 private:
  static_assert(kCastTiles.size() <= 8, "the cast tiles have outgrown `bits_`");
  [[nodiscard]] static constexpr std::uint8_t bitOf(Tile tile) {
    for (std::size_t index = 0; index < kCastTiles.size(); ++index) {
      if (kCastTiles[index].tile == tile) return static_cast<std::uint8_t>(1U << index);
    }
    return 0;
  }

  std::uint8_t bits_ = 0;
};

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
