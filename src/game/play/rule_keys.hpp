#pragma once

#include <algorithm>
#include <cstddef>

#include "platform/input/actions.hpp"
#include "world/keys.hpp"

namespace echoes::game {

/// The part of these actions that the rules see.
[[nodiscard]] constexpr world::Keys keysOf(platform::Actions actions) {
  static_assert(std::ranges::all_of(world::kAllKeys, [](world::Key key) {
    return world::nameOf(key) == base::kActionNames[static_cast<std::size_t>(key)];
  }));
  return world::Keys::fromBits(actions.bits() & ((1U << world::kAllKeys.size()) - 1));
}

}  // namespace echoes::game
