#include "gfx/hud/hud.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/actors/figures.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {
namespace {

enum class GaugeFrame : std::uint8_t { Free, Echo, Reflection };

constexpr int kGaugeWidth = 11;
constexpr int kGaugeHeight = 15;
constexpr int kMemoryCell = 13;
constexpr int kMemorySeconds = world::kRecordingSteps / world::kStepsPerSecond;
constexpr int kMemoryWidth = kMemorySeconds * (kMemoryCell + 1) + 5;

Image paintGauge(int frame) {
  const std::string lantern =
      " .1233321. 122222221 .3444443. 344444443 34k444k43 34k444k43 233444332 .2233322. ..2...2..";
  Image icon;
  switch (static_cast<GaugeFrame>(frame)) {
    case GaugeFrame::Free:
      icon = spriteFromText(
          ".1222221. 2ddddddd2 .2ddddd2. 2ddddddd2 2d2ddd2d2 2d2ddd2d2 2ddddddd2 .2222222. ..2...2..",
          {palette::kCyan[0], palette::kCyan[1], mix(palette::kCyan[1], palette::kCyan[3], .3F)},
          {{'d', faded(palette::kInk, .6F)}});
      break;
    case GaugeFrame::Echo:
      icon = spriteFromText(".....2... ....32... ...343... ...343..." + lantern, palette::kCyan);
      break;
    case GaugeFrame::Reflection:
      icon = spriteFromText("....4.... ...432... ....2.... ........." + lantern, palette::kViolet);
      break;
  }
  return standingIn(kGaugeWidth, kGaugeHeight, icon.outlined(palette::kInk));
}

Image paintMemory(int frame) {
  Image bar = Image::painted(kMemoryWidth - 2, 7, [frame](int x, int y) {
    const int side = std::min(x, kMemoryWidth - 3 - x);
    const int edge = std::min(y, 6 - y);
    if (side + edge == 0) return palette::kClear;
    if (side == 0 || edge == 0) return palette::kGold[y == 0 ? 2 : 1];
    if (edge == 1 || (x - 1) % (kMemoryCell + 1) == 0) return palette::kInk;
    return frame == 0 ? palette::kAmber[0] : palette::kAmber[6 - y];
  });
  return bar.outlined(palette::kInk);
}

void drawGauge(Canvas& canvas, const Art& art, const std::optional<HudModel::Gauge>& gauge, Pixel corner) {
  const Sprite& icons = art.sprite("hud_echo");
  if (!gauge) {
    icons.draw(canvas, static_cast<int>(GaugeFrame::Free), corner);
    return;
  }
  const int frame = static_cast<int>(gauge->mirrored ? GaugeFrame::Reflection : GaugeFrame::Echo);
  const int drained = floorToInt((1 - gauge->left) * (kGaugeHeight - 2)) + 1;
  const Rect whole = icons.part(frame);
  icons.draw(canvas, frame, corner, {.tint = rgb(0x586078)});
  canvas.draw(icons.sheet(), {whole.x, drained, whole.width, whole.height - drained},
              corner + Pixel{0, drained});
  art.sprite("echo_digit")
      .draw(canvas, gauge->seconds - 1, corner + Pixel{kGaugeWidth - 1, 8},
            {.tint = rampOfEcho(gauge->mirrored)[4]});
}

}  // namespace

void drawHud(Canvas& canvas, const Art& art, const HudModel& hud) {
  Pixel corner{6, 3};
  for (const auto& gauge : hud.echoes) {
    drawGauge(canvas, art, gauge, corner);
    corner.x += kGaugeWidth + 5;
  }
  corner = corner + Pixel{2, 5};
  const Sprite& memory = art.sprite("hud_memory");
  memory.draw(canvas, 0, corner);
  Rect filled = memory.part(1);
  filled.width = 3 + roundToInt(hud.memory * toFloat(filled.width - 6));
  canvas.draw(memory.sheet(), filled, corner);
  if (hud.ember == HudModel::Ember::None) return;
  art.sprite("hud_ember")
      .draw(canvas, hud.ember == HudModel::Ember::Taken ? 1 : 0, corner + Pixel{memory.width() + 4, -1});
}

void drawCaption(Canvas& canvas, const Art& art, std::string_view text, float alpha) {
  if (text.empty() || alpha <= 0) return;
  const Rect screen = canvas.bounds();
  const std::vector<std::string> lines = wrapText(text, screen.width - 70);
  const int count = static_cast<int>(lines.size());
  int widest = 0;
  for (const std::string& line : lines) widest = std::max(widest, textWidth(line));
  const int top = screen.height - 3 - count * lineHeight();
  for (int index = 0; index < count; ++index) {
    art.font().draw(canvas, lines[index], {screen.width / 2, top + index * lineHeight()},
                    {.align = Align::Centre, .alpha = alpha});
  }
  const int middle = top + (count - 1) * lineHeight() / 2 + 4;
  for (const int side : {-1, 1}) {
    art.sprite("hud_flourish")
        .centre(canvas, 0, {screen.width / 2 + side * (widest / 2 + 17), middle},
                {.alpha = alpha, .flip = side < 0});
  }
}

void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha) {
  art.font().draw(canvas, ellipsised(name, 300), {canvas.bounds().width - 8, 8},
                  {.colour = palette::kGold[3], .align = Align::Right, .alpha = alpha});
}

std::vector<Slot> hudSlots() {
  return {
      {"hud_echo", kGaugeWidth, kGaugeHeight, 3, "a free place; an echo; a reflection", paintGauge},
      {"hud_memory", kMemoryWidth, 9, 2, "the recording: empty; full", paintMemory},
      {"hud_ember", 9, 11, 2, "waiting; taken",
       [](int frame) {
         const std::string_view waiting =
             "...1... ..1k1.. .1kkk1. 1kkkkk1 1kkkkk1 1kkkkk1 .1kkk1. ..1k1.. ...1...";
         const std::string_view taken =
             "...3... ..332.. .34322. 3444221 2343211 2232111 .22111. ..211.. ...1...";
         return (frame == 0 ? spriteFromText(waiting, palette::kGold) : spriteFromText(taken, palette::kFire))
             .outlined(palette::kInk);
       }},
      {"hud_flourish", 19, 3, 1, "to the right of a hint, and reflected to its left",
       [](int /*frame*/) {
         return spriteFromText(".2................. 232.2222111111.1.1. .2.................", palette::kGold);
       }},
  };
}

}  // namespace echoes::gfx
