#include "game/ui/panel.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

using gfx::Canvas;
using gfx::Colour;
using gfx::faded;
using gfx::Pixel;
using gfx::Rect;
namespace palette = gfx::palette;

constexpr Colour kGlassTop = gfx::rgb(0x1b1a30);
constexpr Colour kGlassFoot = gfx::rgb(0x0b0a16);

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

void drawDimming(Canvas& canvas, float alpha) {
  canvas.fill(canvas.bounds(), faded(palette::kInk, .58F * alpha));
}

void drawPanel(Canvas& canvas, Rect area, float alpha) {
  constexpr int kBands = 8;
  for (int band = 0; band < kBands; ++band) {
    const int top = area.y + area.height * band / kBands;
    const int foot = area.y + area.height * (band + 1) / kBands;
    const Colour glass = gfx::mix(kGlassTop, kGlassFoot, gfx::toFloat(band) / (kBands - 1));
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

void drawPanelTitle(Canvas& canvas, const gfx::Art& art, Rect panel, std::string_view title, float alpha) {
  const int room = panel.width - 2 * kPanelPadding;
  const bool fits = gfx::textWidth(title, gfx::TextSize::Heading) <= room;
  const gfx::TextSize size = fits ? gfx::TextSize::Heading : gfx::TextSize::Body;
  const int middle = panel.x + panel.width / 2;
  art.font().draw(canvas, gfx::ellipsised(title, room, size),
                  {middle, panel.y + 17 - gfx::capitalHeight(size) / 2},
                  {.colour = kChosenColour, .align = gfx::Align::Centre, .size = size, .alpha = alpha});
  drawRule(canvas, {middle, panel.y + kPanelTitleHeight - 5}, room, alpha);
}

void drawPlaque(Canvas& canvas, Rect area, Colour rim, float alpha) {
  canvas.fill(area.grownBy(-1), faded(kGlassFoot, .88F * alpha));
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

void drawFooter(Canvas& canvas, const gfx::Art& art, std::string_view prompts, float alpha) {
  art.font().draw(canvas, prompts, {canvas.bounds().width / 2, canvas.bounds().height - 14},
                  {.colour = kQuietColour, .align = gfx::Align::Centre, .alpha = alpha});
}

}  // namespace echoes::game
