#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/art.hpp"

namespace echoes::gfx {

/// A hint or a prompt, wrapped into lines of about one length.
struct CaptionLayout {
  std::vector<std::string> lines;
  TextSize size = TextSize::Body;
  /// A quieter line above the others, or empty.
  std::string aside;
  /// Its backing, centred at the foot of the screen. Move it to draw it elsewhere.
  Rect box;
  /// The backing is thin, since it lies over something that must be seen.
  bool seeThrough = false;
};

/// It leaves most of the screen free. Words that would not do so at `size` are smaller, and then end in "…".
[[nodiscard]] CaptionLayout layOutCaption(Rect screen, std::string_view text, TextSize size = TextSize::Body,
                                          std::string aside = {});
/// On a dark backing, between flourishes if `screen` has room for them.
void drawCaption(Canvas& canvas, const Art& art, const CaptionLayout& caption, Rect screen, float alpha = 1);
/// At the foot of the canvas.
void drawCaption(Canvas& canvas, const Art& art, std::string_view text);

}  // namespace echoes::gfx
