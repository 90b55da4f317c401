#pragma once

#include <optional>
#include <string_view>

#include "gfx/paint/image.hpp"

/// The game's own font: Latin, Greek, Cyrillic and its symbols. Each shape is white on clear, and
/// `kGlyphRows` high.
namespace echoes::gfx {

/// Two for accents, seven for a capital and two for descenders.
inline constexpr int kGlyphRows = 11;
inline constexpr int kAccentRows = 2;

/// A letter followed by any accents, each a character of its own. Nothing if the font lacks one of them.
[[nodiscard]] std::optional<Image> ownLetter(std::u32string_view letter);

}  // namespace echoes::gfx
