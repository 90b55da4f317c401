#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/flag_set.hpp"

namespace echoes::world {

enum class Key : std::uint8_t { Left, Right, Jump, Down, Cast };

/// The keys that are down during one step: all that the rules know of the person playing.
using Keys = base::FlagSet<Key, std::uint8_t>;

inline constexpr std::array kAllKeys{Key::Left, Key::Right, Key::Jump, Key::Down, Key::Cast};

[[nodiscard]] constexpr std::string_view nameOf(Key key) {
  constexpr std::array<std::string_view, kAllKeys.size()> kNames{"left", "right", "jump", "down", "cast"};
  return kNames[static_cast<std::size_t>(key)];
}

}  // namespace echoes::world
