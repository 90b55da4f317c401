#pragma once

#include "gfx/canvas.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/text/glyph_atlas.hpp"
#include "gfx/text/layout.hpp"

namespace echoes::gfx {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Colour colour = palette::kPaper;
  Align align = Align::Left;
  TextSize size = TextSize::Body;
  /// 0..1.
  float alpha = 1;
  /// A pixel of ink all round, so that it reads on anything.
  bool outlined = true;
};

/// Draws text. `gfx/text/layout.hpp` measures and wraps it, and makes key caps.
class Font {
 public:
  /// `at.y` is the top of the capitals, and `at.x` the edge or middle that `align` names. A line feed starts
  /// a new line.
  void draw(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style = {}) const;
  /// Wraps the text to `width`. Returns the height of its lines.
  int drawWrapped(Canvas& canvas, std::string_view text, Pixel at, int width,
                  const TextStyle& style = {}) const;

 private:
  void drawLine(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style) const;

  mutable GlyphAtlas body_{TextSize::Body};
  mutable GlyphAtlas heading_{TextSize::Heading};
};

}  // namespace echoes::gfx
