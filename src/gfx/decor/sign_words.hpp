#pragma once

#include <string_view>

#include "gfx/art.hpp"

namespace echoes::gfx {

/// Where and how the words of a sign are shown, on the canvas.
struct SignPlacing {
  /// Where the sign stands.
  Pixel foot;
  /// The words stay inside it.
  Rect room = kScreen;
  TextSize size = TextSize::Body;
  /// 0..1.
  float alpha = 1;
};

/// Over the sign and clear of whoever reads it, or under it where there is no room.
void drawSignWords(Canvas& canvas, const Art& art, std::string_view words, const SignPlacing& placing);

}  // namespace echoes::gfx
