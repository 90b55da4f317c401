#include "gfx/hud/hud.hpp"

#include <algorithm>

#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

constexpr int kGaugeWidth = 11;
constexpr int kGaugeHeight = 15;
constexpr int kMemoryCell = 13;
constexpr int kMemorySeconds = world::kRecordingSteps / world::kStepsPerSecond;
constexpr int kMemoryWidth = kMemorySeconds * (kMemoryCell + 1) + 5;

/// A free place, and then each of `echoLooks`.
Image paintGauge(int frame) {
  const auto framed = [](const Image& icon) {
    return standingIn(kGaugeWidth, kGaugeHeight, icon.outlined(palette::kInk));
  };
  if (frame == 0) {
    return framed(spriteFromText(
        ".1222221. 2ddddddd2 .2ddddd2. 2ddddddd2 2d2ddd2d2 2d2ddd2d2 2ddddddd2 .2222222. ..2...2..",
        {palette::kCyan[0], palette::kCyan[1], mix(palette::kCyan[1], palette::kCyan[3], .3F)},
        {{'d', faded(palette::kInk, .6F)}}));
  }
  const std::string crest =
      frame == 1 ? ".....2... ....32... ...343... ...343..." : "....4.... ...432... ....2.... .........";
  return framed(spriteFromText(
      crest + " .1233321. 122222221 .3444443. 344444443 34k444k43 34k444k43 233444332 .2233322. ..2...2..",
      echoLooks()[frame - 1].ramp));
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

void drawGauge(Canvas& canvas, const Art& art, const world::Echo& echo, Pixel corner) {
  const Sprite& icons = art.sprite("hud_echo");
  const int frame = 1 + echoLookOf(echo.path.kind);
  const float left = toFloat(echo.life) / toFloat(echo.life + echo.age);
  const int drained = floorToInt((1 - left) * (kGaugeHeight - 2)) + 1;
  const Rect whole = icons.part(frame);
  icons.draw(canvas, frame, corner, {.tint = rgb(0x586078)});
  canvas.draw(icons.sheet(), {whole.x, drained, whole.width, whole.height - drained},
              corner + Pixel{0, drained});
  art.sprite("echo_digit")
      .draw(canvas, echo.secondsLeft() - 1, corner + Pixel{kGaugeWidth - 1, 8},
            {.tint = rampOfEcho(echo.path.kind)[4]});
}

}  // namespace

void drawHud(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world) {
  Pixel corner{6, 3};
  // The living echoes, oldest first, and then the free places.
  for (const bool living : {true, false}) {
    for (const world::EchoSlot slot : world.slotsOldestFirst()) {
      if (world.echoes[slot].alive() != living) continue;
      if (living) {
        drawGauge(canvas, art, world.echoes[slot], corner);
      } else {
        art.sprite("hud_echo").draw(canvas, 0, corner);
      }
      corner.x += kGaugeWidth + 5;
    }
  }
  corner = corner + Pixel{2, 5};
  const Sprite& memory = art.sprite("hud_memory");
  memory.draw(canvas, 0, corner);
  Rect filled = memory.part(1);
  filled.width =
      3 + roundToInt(toFloat(world.recorder.size()) / world::Recorder::kCapacity * toFloat(filled.width - 6));
  canvas.draw(memory.sheet(), filled, corner);
  if (!level.ember()) return;
  art.sprite("hud_ember").draw(canvas, world.ember ? 1 : 0, corner + Pixel{memory.width() + 4, -1});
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
      {"hud_echo", kGaugeWidth, kGaugeHeight, 1 + static_cast<int>(echoLooks().size()),
       "a free place; " + listOfEchoLooks(), paintGauge},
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
