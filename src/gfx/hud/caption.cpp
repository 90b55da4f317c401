#include "gfx/hud/caption.hpp"

#include <algorithm>
#include <utility>

namespace echoes::gfx {
namespace {

constexpr Pixel kCaptionPadding{5, 4};

/// The same number of lines, with the longest as short as it can be. No word is broken for that.
std::vector<std::string> balancedLines(std::string_view text, std::vector<std::string> lines, int width,
                                       TextSize size) {
  constexpr int kCloseEnough = 4;
  int tooNarrow = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n", at), text.size());
    // Japanese and Chinese have no spaces, and break between letters.
    if (const TextLine word = layOutLine(text.substr(at, end - at)); !word.hasSquares)
      tooNarrow = std::max(tooNarrow, word.width * scaleOf(size));
    at = end + 1;
  }
  while (lines.size() > 1 && width - tooNarrow > kCloseEnough) {
    const int middle = (width + tooNarrow) / 2;
    if (std::vector<std::string> narrower = wrapText(text, middle, size); narrower.size() == lines.size()) {
      lines = std::move(narrower);
      width = middle;
    } else {
      tooNarrow = middle;
    }
  }
  return lines;
}

}  // namespace

CaptionLayout layOutCaption(Rect screen, std::string_view text, TextSize size, std::string aside) {
  // A narrow screen gives up the flourishes' room to the words, and has more lines.
  const bool narrow = screen.width < kScreen.width * 3 / 4;
  const bool large = size != TextSize::Body;
  const int width = screen.width - (narrow || large ? 2 * kCaptionPadding.x + 2 : 70);
  const int mostLines = large ? screen.height * 2 / 5 / lineHeight(size)
                              : std::max(screen.height / 5 / lineHeight(), narrow ? 6 : 4);
  std::vector<std::string> lines = wrapText(text, width, size);
  if (std::ssize(lines) <= mostLines) {
    lines = balancedLines(text, std::move(lines), width, size);
  } else if (large) {
    return layOutCaption(screen, text, TextSize::Body, std::move(aside));
  } else {
    lines.resize(mostLines);
    lines.back() = ellipsised(lines.back() + "…", width);
  }

  int widest = textWidth(aside);
  for (const std::string& line : lines) widest = std::max(widest, textWidth(line, size));
  widest += 2 * kCaptionPadding.x;
  const int height = static_cast<int>(lines.size()) * lineHeight(size) + (aside.empty() ? 0 : lineHeight()) +
                     kCaptionPadding.y;
  const Rect box{screen.x + (screen.width - widest) / 2, screen.bottom() - height - 1, widest, height};
  return {std::move(lines), size, std::move(aside), box};
}

void drawCaption(Canvas& canvas, const Art& art, const CaptionLayout& caption, Rect screen, float alpha) {
  constexpr int kFlourishGap = 13;
  const Rect box = caption.box;
  const Colour backing = faded(palette::kInk, (caption.seeThrough ? .5F : .82F) * alpha);
  canvas.fill({box.x, box.y + 1, box.width, box.height - 2}, backing);
  for (const int y : {box.y, box.bottom() - 1}) canvas.fill({box.x + 1, y, box.width - 2, 1}, backing);

  const int middle = box.x + box.width / 2;
  int y = box.y + kCaptionPadding.y;
  if (!caption.aside.empty()) {
    art.font().draw(canvas, caption.aside, {middle, y},
                    {.colour = palette::kGold[2], .align = Align::Centre, .alpha = alpha});
    y += lineHeight();
  }
  // Large accents and square letters reach further above their line.
  y += kAccentRows * (scaleOf(caption.size) - 1);
  for (const std::string& line : caption.lines) {
    art.font().draw(canvas, line, {middle, y},
                    {.align = Align::Centre, .size = caption.size, .alpha = alpha});
    y += lineHeight(caption.size);
  }
  const Sprite& flourish = art.sprite("hud_flourish");
  if (box.width + 2 * kFlourishGap + flourish.width() > screen.width) return;
  for (const int side : {-1, 1}) {
    flourish.centre(canvas, 0, {middle + side * (box.width / 2 + kFlourishGap), box.y + box.height / 2},
                    {.alpha = alpha, .flip = side < 0});
  }
}

void drawCaption(Canvas& canvas, const Art& art, std::string_view text) {
  if (!text.empty()) drawCaption(canvas, art, layOutCaption(canvas.bounds(), text), canvas.bounds());
}

}  // namespace echoes::gfx
