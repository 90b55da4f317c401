#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/decor_kinds.hpp"
#include "gfx/sprite_slot.hpp"
#include "gfx/theme_colours.hpp"

/// The pictures of decoration. None has a bright, level top, and all but the sign are hazier than the stone.
namespace echoes::gfx {

inline constexpr std::string_view kBirdSlot = "decor_bird";

[[nodiscard]] std::string slotOf(base::DecorKind kind);
/// A slot has each look of its kind for the first theme, and then again for each other theme.
[[nodiscard]] int frameOf(base::DecorKind kind, Theme theme, int look);

[[nodiscard]] std::vector<Slot> decorSlots();

}  // namespace echoes::gfx
