#pragma once

#include <initializer_list>
#include <string_view>

#include "gfx/paint/image.hpp"
#include "gfx/paint/ramp.hpp"

namespace echoes::gfx {

struct SpriteKey {
  char glyph;
  Colour colour;
};

/// An image from rows of text parted by white space, such as ".1. 121 .1.". A digit is that value of the
/// ramp, `#` its lightest, `k` ink and `.` clear; `keys` adds glyphs or overrides these. Short rows end
/// clear. Throws `std::invalid_argument` on any other glyph.
[[nodiscard]] Image spriteFromText(std::string_view rows, const Ramp& ramp,
                                   std::initializer_list<SpriteKey> keys = {});

}  // namespace echoes::gfx
