#pragma once

#include <optional>
#include <string_view>

#include "gfx/paint/image.hpp"

/// The letters that the game's own font lacks, from Fusion Pixel and efont: see `tools/make-resources`.
namespace echoes::gfx {

struct BorrowedLetter {
  /// As those of `ownLetter`. Nothing if no font has it, or if it is `awaited`.
  std::optional<Image> shape;
  /// A browser is still fetching the file that may have it.
  bool awaited = false;
};

/// Japanese and Chinese write some letters differently, and `language` decides.
[[nodiscard]] BorrowedLetter borrowLetter(char32_t character, std::string_view language);

/// An East Asian letter, which fills a square that is higher than a capital.
[[nodiscard]] constexpr bool isSquareLetter(char32_t character) {
  return character >= U'\u2e80' && (character < U'\uff61' || character > U'\uffdc');
}

}  // namespace echoes::gfx
