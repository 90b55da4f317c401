#include "gfx/decor/sign_words.hpp"

#include <algorithm>

#include "gfx/hud/caption.hpp"
#include "gfx/hud/time_panel.hpp"

namespace echoes::gfx {

void drawSignWords(Canvas& canvas, const Art& art, std::string_view words, const SignPlacing& placing) {
  constexpr int kWidest = 220;
  constexpr int kAbove = 32;
  constexpr int kBelow = 8;
  const Rect room = placing.room.grownBy(-2);
  CaptionLayout caption = layOutCaption(
      {0, 0, std::min(kWidest * scaleOf(placing.size), room.width), room.height}, words, placing.size);
  Rect& box = caption.box;
  box.x = std::max(std::min(placing.foot.x - box.width / 2, room.right() - box.width), room.x);
  box.y = placing.foot.y - kAbove - box.height;
  const bool fitsAbove = box.y >= room.y && box.clippedTo(kTimePanel.movedBy(placing.room.corner())).empty();
  if (!fitsAbove) box.y = std::min(placing.foot.y + kBelow, room.bottom() - box.height);
  caption.seeThrough = true;
  drawCaption(canvas, art, caption, box, placing.alpha);
}

}  // namespace echoes::gfx
