#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Where the letters of UTF-8 text go. Beside ASCII and accented Latin letters the font has
/// ← → ↑ ↓ ◀ ▶ ▲ ▼ ✓ × ★ ◆ ○ ● □ △ · • … – —, and shows a box for anything else.
namespace echoes::gfx {

/// Capitals are 7 px high in `Body` and 14 in `Heading`.
enum class TextSize : std::uint8_t { Body, Heading };

[[nodiscard]] constexpr int scaleOf(TextSize size) { return size == TextSize::Heading ? 2 : 1; }
[[nodiscard]] constexpr int capitalHeight(TextSize size = TextSize::Body) { return 7 * scaleOf(size); }
/// From one line to the next, with room for key caps.
[[nodiscard]] constexpr int lineHeight(TextSize size = TextSize::Body) { return 12 * scaleOf(size); }

/// Text that is drawn as a key with `label` on it. Join it to other text as you like.
[[nodiscard]] std::string keyCap(std::string_view label);

/// One line, laid out at body size from x = 0.
struct TextLine {
  struct Glyph {
    /// An index into `glyphShapes()`.
    int shape;
    int x;
    bool onKey;
  };
  struct Key {
    int x;
    int width;
  };

  std::vector<Glyph> glyphs;
  std::vector<Key> keys;
  int width = 0;
};
[[nodiscard]] TextLine layOutLine(std::string_view line);

/// Of its widest line, in pixels, without the outline.
[[nodiscard]] int textWidth(std::string_view text, TextSize size = TextSize::Body);

/// Lines no wider than `width`: broken at each line feed, at spaces, and inside a word only if it must be.
[[nodiscard]] std::vector<std::string> wrapText(std::string_view text, int width,
                                                TextSize size = TextSize::Body);

/// The first line of the text, cut short with "…" if there is more than fits.
[[nodiscard]] std::string ellipsised(std::string_view text, int width, TextSize size = TextSize::Body);

}  // namespace echoes::gfx
