#pragma once

#include <cstdint>
#include <string>

namespace echoes::base {

/// Listed in `base/decor_kinds.hpp`.
enum class DecorKind : std::uint8_t;

/// A thing on a map that the rules never see.
struct Decoration {
  DecorKind kind{};
  /// Its cell, counted from 0: where it stands, or the top of what hangs.
  int column = 0;
  int row = 0;
  /// In tiles, for a kind that can be drawn out.
  int length = 1;
  /// What a sign says.
  std::string text;

  bool operator==(const Decoration&) const = default;
};

}  // namespace echoes::base
