#include "ui/panel.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gfx/paint/noise.hpp"

namespace echoes::ui {
namespace {

using gfx::Canvas;
using gfx::Colour;
using gfx::faded;
using gfx::Pixel;
using gfx::Rect;
namespace palette = gfx::palette;

constexpr Colour kGlassTop = gfx::rgb(0x1b1a30);

void fillDiamond(Canvas& canvas, Pixel middle, int radius, Colour colour) {
  for (int y = -radius; y <= radius; ++y) {
    const int reach = radius - std::abs(y);
    canvas.fill({middle.x - reach, middle.y + y, 2 * reach + 1, 1}, colour);
  }
}

void drawStud(Canvas& canvas, Pixel middle, int radius, float alpha) {
  fillDiamond(canvas, middle, radius + 1, faded(palette::kInk, alpha));
  fillDiamond(canvas, middle, radius, faded(palette::kBronze[3], alpha));
  fillDiamond(canvas, middle, radius - 2, faded(palette::kAmber[4], alpha));
}

/// Fills a band whose two ends fade out in steps.
void fillTapered(Canvas& canvas, Rect area, Colour colour) {
  constexpr int kSteps = 6;
  const int step = std::clamp(area.width / (3 * kSteps), 1, 8);
  for (int index = 0; index < kSteps; ++index) {
    const Colour faint = faded(colour, gfx::toFloat(index + 1) / (kSteps + 1));
    canvas.fill({area.x + index * step, area.y, step, area.height}, faint);
    canvas.fill({area.right() - (index + 1) * step, area.y, step, area.height}, faint);
  }
  canvas.fill({area.x + kSteps * step, area.y, area.width - 2 * kSteps * step, area.height}, colour);
}

/// `inward` is 1 or -1 each way.
void drawCornerBracket(Canvas& canvas, Pixel corner, Pixel inward, float alpha) {
  constexpr int kArm = 9;
  const Colour bright = faded(palette::kBronze[3], alpha);
  canvas.line(corner, corner + Pixel{inward.x * kArm, 0}, bright);
  canvas.line(corner, corner + Pixel{0, inward.y * kArm}, bright);
  drawStud(canvas, corner, 2, alpha);
}

}  // namespace

std::string wrapped(std::string_view text, int width, int mostLines) {
  if (text.find('\n') == std::string_view::npos && gfx::textWidth(text) <= width) return std::string(text);
  std::vector<std::string> lines = gfx::wrapText(text, width);
  if (std::ssize(lines) > mostLines) {
    lines.resize(mostLines);
    lines.back() = gfx::ellipsised(lines.back() + "…", width);
  }
  std::string joined;
  for (const std::string& line : lines) joined += (&line == lines.data() ? "" : "\n") + line;
  return joined;
}

void drawDimming(Canvas& canvas, float alpha) {
  canvas.fill(canvas.bounds(), faded(palette::kInk, .58F * alpha));
}

void drawPanel(Canvas& canvas, Rect area, float alpha) {
  constexpr int kBands = 8;
  for (int band = 0; band < kBands; ++band) {
    const int top = area.y + area.height * band / kBands;
    const int foot = area.y + area.height * (band + 1) / kBands;
    const Colour glass = gfx::mix(kGlassTop, kWellColour, gfx::toFloat(band) / (kBands - 1));
    canvas.fill({area.x, top, area.width, foot - top}, faded(glass, .94F * alpha));
  }
  canvas.outline(area.grownBy(1), faded(palette::kInk, alpha));
  canvas.outline(area, faded(palette::kBronze[1], alpha));
  canvas.outline(area.grownBy(-1), faded(palette::kInk, alpha));
  canvas.outline(area.grownBy(-3), faded(palette::kBronze[1], .35F * alpha));
  fillTapered(canvas, {area.x, area.y, area.width, 1}, faded(palette::kBronze[2], alpha));
  drawCornerBracket(canvas, area.corner(), {1, 1}, alpha);
  drawCornerBracket(canvas, {area.right() - 1, area.y}, {-1, 1}, alpha);
  drawCornerBracket(canvas, {area.x, area.bottom() - 1}, {1, -1}, alpha);
  drawCornerBracket(canvas, {area.right() - 1, area.bottom() - 1}, {-1, -1}, alpha);
}

void drawPlaque(Canvas& canvas, Rect area, Colour rim, float alpha) {
  canvas.fill(area.grownBy(-1), faded(kWellColour, .88F * alpha));
  drawRim(canvas, area, rim, alpha);
}

void drawRim(Canvas& canvas, Rect area, Colour rim, float alpha) {
  const Colour edge = faded(rim, alpha);
  canvas.fill({area.x + 1, area.y, area.width - 2, 1}, edge);
  canvas.fill({area.x + 1, area.bottom() - 1, area.width - 2, 1}, edge);
  canvas.fill({area.x, area.y + 1, 1, area.height - 2}, edge);
  canvas.fill({area.right() - 1, area.y + 1, 1, area.height - 2}, edge);
}

void drawRule(Canvas& canvas, Pixel middle, int width, float alpha) {
  fillTapered(canvas, {middle.x - width / 2, middle.y, width, 1}, faded(palette::kBronze[2], alpha));
  drawStud(canvas, middle, 2, alpha);
}

void drawGlow(Canvas& canvas, Rect area, float alpha) {
  fillTapered(canvas, area, faded(palette::kAmber[1], .3F * alpha));
  const Colour rim = faded(palette::kAmber[2], .45F * alpha);
  fillTapered(canvas, {area.x, area.y, area.width, 1}, rim);
  fillTapered(canvas, {area.x, area.bottom() - 1, area.width, 1}, rim);
}

void drawCursorFlame(Canvas& canvas, Pixel foot, int time, float alpha) {
  constexpr int kStepsPerFlicker = 6;
  constexpr std::array kHalfWidths{1, 2, 2, 2, 1, 1, 0, 0};
  const int lean = gfx::hashedBelow(3, time / kStepsPerFlicker) - 1;
  for (int row = 0; row < static_cast<int>(kHalfWidths.size()); ++row) {
    const Pixel middle{foot.x + (row >= 5 ? lean : 0), foot.y - 1 - row};
    const auto band = [&](int half, Colour colour) {
      canvas.fill({middle.x - half, middle.y, 2 * half + 1, 1}, faded(colour, alpha));
    };
    band(kHalfWidths[row], palette::kFire[2]);
    if (row > 0 && row < 6) band(kHalfWidths[row] - 1, palette::kFire[3]);
    if (row > 0 && row < 3) band(0, palette::kFire[4]);
  }
}

void drawTip(Canvas& canvas, const gfx::Font& font, std::string_view tip, Rect about) {
  const Rect screen = canvas.bounds();
  const std::string words = wrapped(tip, std::min(250, screen.width - 16));
  const int lines = static_cast<int>(std::ranges::count(words, '\n')) + 1;
  Rect plaque{about.x, about.bottom() + 4, gfx::textWidth(words) + 12, lines * gfx::lineHeight() + 7};
  plaque.x = std::max(2, std::min(plaque.x, screen.width - plaque.width - 2));
  if (plaque.bottom() > screen.height) plaque.y = about.y - plaque.height - 4;
  canvas.fill(plaque.grownBy(-1), kWellColour);
  drawPlaque(canvas, plaque, palette::kBronze[2]);
  font.draw(canvas, words, plaque.corner() + Pixel{6, 6}, {.outlined = false});
}

}  // namespace echoes::ui
