#pragma once

#include <array>

#include "gfx/canvas.hpp"
#include "gfx/paint/palette.hpp"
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
  Font();

  /// `at.y` is the top of the capitals, and `at.x` the edge or middle that `align` names. A line feed starts
  /// a new line.
  void draw(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style = {}) const;
  /// Wraps the text to `width`. Returns the height of its lines.
  int drawWrapped(Canvas& canvas, std::string_view text, Pixel at, int width,
                  const TextStyle& style = {}) const;

 private:
  void drawLine(Canvas& canvas, std::string_view text, Pixel at, const TextStyle& style) const;

  /// For each size: every glyph in a cell of its own, with its outline in the cell below.
  std::array<Texture, 2> atlases_;
};

}  // namespace echoes::gfx
