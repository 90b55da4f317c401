#include "gfx/hud/hud.hpp"

#include <algorithm>

#include "gfx/hud/touch_art.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {

std::vector<std::string> captionLines(Rect screen, std::string_view text) {
  // A narrow screen gives up the flourishes' room to the words, and has more lines.
  const bool narrow = screen.width < kScreen.width * 3 / 4;
  const int width = screen.width - (narrow ? 12 : 70);
  const int mostLines = std::max(screen.height / 5 / lineHeight(), narrow ? 6 : 4);
  std::vector<std::string> lines = wrapText(text, width);
  // A second line of one word looks lost, so two lines share the words.
  if (narrow && lines.size() == 2) {
    std::vector<std::string> even = wrapText(text, std::min(width, textWidth(text) * 3 / 5));
    if (even.size() == 2) return even;
  }
  if (std::ssize(lines) > mostLines) {
    lines.resize(mostLines);
    lines.back() = ellipsised(lines.back() + "…", width);
  }
  return lines;
}

void drawCaption(Canvas& canvas, const Art& art, std::string_view text, float alpha) {
  if (text.empty() || alpha <= 0) return;
  const Rect screen = canvas.bounds();
  const std::vector<std::string> lines = captionLines(screen, text);
  const int height = 3 + static_cast<int>(lines.size()) * lineHeight();
  drawCaption(canvas, art, lines, {0, screen.height - height, screen.width, height}, alpha);
}

void drawCaption(Canvas& canvas, const Art& art, std::span<const std::string> lines, Rect area, float alpha) {
  constexpr int kFlourishGap = 17;
  const Pixel top{area.x + area.width / 2, area.y};
  const int count = static_cast<int>(lines.size());
  int widest = 0;
  for (int index = 0; index < count; ++index) {
    widest = std::max(widest, textWidth(lines[index]));
    art.font().draw(canvas, lines[index], top + Pixel{0, index * lineHeight()},
                    {.align = Align::Centre, .alpha = alpha});
  }
  const Sprite& flourish = art.sprite("hud_flourish");
  if (widest + 2 * kFlourishGap + flourish.width() > area.width) return;
  for (const int side : {-1, 1}) {
    flourish.centre(canvas, 0,
                    top + Pixel{side * (widest / 2 + kFlourishGap), (count - 1) * lineHeight() / 2 + 4},
                    {.alpha = alpha, .flip = side < 0});
  }
}

void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha, Rect area) {
  constexpr int kHudWidth = 186;
  art.font().draw(canvas, ellipsised(name, std::min(300, area.width - kHudWidth)),
                  {area.right() - 8, area.y + 8},
                  {.colour = palette::kGold[3], .align = Align::Right, .alpha = alpha});
}

std::vector<Slot> hudSlots() {
  return {
      {"hud_flourish", 19, 3, 1, "to the right of a hint, and reflected to its left",
       [](int /*frame*/) {
         return spriteFromText(".2................. 232.2222111111.1.1. .2.................", palette::kGold);
       }},
      touchIconSlot(),
  };
}

}  // namespace echoes::gfx
