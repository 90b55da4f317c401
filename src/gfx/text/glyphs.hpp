#pragma once

#include <vector>

#include "gfx/paint/image.hpp"

namespace echoes::gfx {

/// A glyph's image has this many rows: two for accents, seven for a capital and two for descenders.
inline constexpr int kGlyphRows = 11;
inline constexpr int kAccentRows = 2;

/// The shapes of the font, white on clear. Glyph 0 is the box that stands for any other character.
[[nodiscard]] const std::vector<Image>& glyphShapes();

/// The glyphs that show a character: one as a rule, two for a letter such as æ, none for a combining mark.
[[nodiscard]] std::vector<int> glyphsOf(char32_t character);

}  // namespace echoes::gfx
