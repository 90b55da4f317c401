#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/text/glyphs.hpp"

/// Where the letters of UTF-8 text go. Beside letters, the game's own font has ← → ↑ ↓ ◀ ▶ ▲ ▼ ✓ × ★ ◆ ○ ● □
/// △ · • … – —.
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
  struct Letter {
    SharedGlyph glyph;
    int x;
    bool onKey;
  };
  struct Key {
    int x;
    int width;
  };

  std::vector<Letter> letters;
  std::vector<Key> keys;
  int width = 0;
  /// One of its letters fills the rows above and below a capital.
  bool hasSquares = false;
};
[[nodiscard]] TextLine layOutLine(std::string_view line);

/// From the top of its capitals to their foot, or over the whole of any square letter.
[[nodiscard]] int heightOfLine(const TextLine& line, TextSize size);

/// Of its widest line, in pixels, without the outline.
[[nodiscard]] int textWidth(std::string_view text, TextSize size = TextSize::Body);

/// Lines no wider than `width`: broken at each line feed, where Unicode's rules allow, and inside a word only
/// if it must be.
[[nodiscard]] std::vector<std::string> wrapText(std::string_view text, int width,
                                                TextSize size = TextSize::Body);

/// The first line of the text, cut short with "…" if there is more than fits.
[[nodiscard]] std::string ellipsised(std::string_view text, int width, TextSize size = TextSize::Body);

/// The first letter that would be drawn as a box, if any would.
[[nodiscard]] std::optional<std::string_view> missingLetterIn(std::string_view text);

}  // namespace echoes::gfx
