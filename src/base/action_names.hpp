#pragma once

#include <array>
#include <string_view>

namespace echoes::base {

/// What a key can be bound to, as the settings file and a hint's "{jump}" have it. In the order of
/// `platform::Action`.
inline constexpr auto kActionNames = std::to_array<std::string_view>(
    {"left", "right", "jump", "down", "cast", "respawn", "pause", "rewind", "fast_forward", "look", "hint"});

/// The two more that a hint may name, which are a menu's.
inline constexpr std::string_view kConfirmName = "confirm";
inline constexpr std::string_view kBackName = "back";

}  // namespace echoes::base
