#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/decoration.hpp"

namespace echoes::base {

enum class DecorKind : std::uint8_t {
  Sign,
  Plant,
  Vine,
  Chain,
  Banner,
  Column,
  Statue,
  Urn,
  Window,
  Bench,
  Bell,
  Niche,
  Bud,
  Bird,
  Lantern,
};

/// Which way a piece reaches from its cell, and whether stone and its undergrowth hide it.
enum class DecorMount : std::uint8_t {
  /// Up from the cell's floor, in front.
  Stands,
  /// The same, but behind.
  Rises,
  /// Down from the cell's top, and behind.
  Hangs,
};

struct DecorInfo {
  DecorKind kind;
  /// As level files and asset slots spell it.
  std::string_view name;
  DecorMount mount = DecorMount::Stands;
  /// In tiles: its length if none is given, and the most.
  int usual = 1;
  int longest = 1;
  /// How many of it make a secret; 0 for a kind that answers no echo.
  int forSecret = 0;
};

/// In the order of the enum.
inline constexpr auto kDecorKinds = std::to_array<DecorInfo>({
    {DecorKind::Sign, "sign"},
    {DecorKind::Plant, "plant", DecorMount::Rises, 1, 3},
    {DecorKind::Vine, "vine", DecorMount::Hangs, 2, 4},
    {DecorKind::Chain, "chain", DecorMount::Hangs, 2, 16},
    {DecorKind::Banner, "banner", DecorMount::Hangs, 3, 6},
    {DecorKind::Column, "column", DecorMount::Rises, 2, 16},
    {DecorKind::Statue, "statue"},
    {DecorKind::Urn, "urn"},
    {DecorKind::Window, "window"},
    {.kind = DecorKind::Bench, .name = "bench", .forSecret = 1},
    {DecorKind::Bell, "bell", DecorMount::Hangs, 1, 16, 2},
    {.kind = DecorKind::Niche, .name = "niche", .forSecret = 1},
    {.kind = DecorKind::Bud, .name = "bud", .forSecret = 1},
    {.kind = DecorKind::Bird, .name = "bird", .forSecret = 1},
    {DecorKind::Lantern, "lantern", DecorMount::Hangs, 6, 16},
});

[[nodiscard]] constexpr const DecorInfo& infoOf(DecorKind kind) {
  return kDecorKinds[static_cast<std::size_t>(kind)];
}

/// The lowest row that a piece is in.
[[nodiscard]] constexpr int lastRowOf(const Decoration& piece) {
  return infoOf(piece.kind).mount == DecorMount::Hangs ? piece.row + piece.length - 1 : piece.row;
}

}  // namespace echoes::base
