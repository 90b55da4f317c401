#pragma once

#include <memory>
#include <string_view>

#include "gfx/text/own_letters.hpp"

namespace echoes::gfx {

/// What is drawn for one letter with its accents.
struct Glyph {
  /// As those of `ownLetter`. It has no width if nothing is seen of it.
  Image shape;
  /// See `isSquareLetter`.
  bool square = false;
  /// No font has the letter, and this is a box.
  bool missing = false;
};
using SharedGlyph = std::shared_ptr<const Glyph>;

/// For what `base::takeGrapheme` takes. Any thread may ask.
[[nodiscard]] SharedGlyph glyphOf(std::string_view grapheme);

/// Decides the forms of the letters that Japanese and Chinese write differently: see `borrowLetter`.
void setLanguageOfGlyphs(std::string_view language);

}  // namespace echoes::gfx
