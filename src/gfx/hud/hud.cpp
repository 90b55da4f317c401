#include "gfx/hud/hud.hpp"

#include <algorithm>

#include "gfx/hud/touch_art.hpp"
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

void drawGauge(Canvas& canvas, const Art& art, const world::Echo& echo, Pixel corner, bool largeDigit) {
  const Sprite& icons = art.sprite("hud_echo");
  const int frame = 1 + echoLookOf(echo.path.kind);
  const float left = toFloat(echo.life) / toFloat(echo.life + echo.age);
  const int drained = floorToInt((1 - left) * (kGaugeHeight - 2)) + 1;
  const Rect whole = icons.part(frame);
  icons.draw(canvas, frame, corner, {.tint = rgb(0x586078)});
  canvas.draw(icons.sheet(), {whole.x, drained, whole.width, whole.height - drained},
              corner + Pixel{0, drained});
  const Colour ink = rampOfEcho(echo.path.kind)[4];
  if (largeDigit) {
    art.font().draw(canvas, std::to_string(echo.secondsLeft()), corner + Pixel{kGaugeWidth, 7},
                    {.colour = ink});
  } else {
    art.sprite("echo_digit")
        .draw(canvas, echo.secondsLeft() - 1, corner + Pixel{kGaugeWidth - 1, 8}, {.tint = ink});
  }
}

}  // namespace

void drawHud(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world,
             Pixel corner, bool largeDigits) {
  corner = corner + Pixel{6, 3};
  // The living echoes, oldest first, and then the free places.
  for (const bool living : {true, false}) {
    for (const world::EchoSlot slot : world.slotsOldestFirst()) {
      if (world.echoes[slot].alive() != living) continue;
      if (living) {
        drawGauge(canvas, art, world.echoes[slot], corner, largeDigits);
      } else {
        art.sprite("hud_echo").draw(canvas, 0, corner);
      }
      corner.x += kGaugeWidth + (largeDigits ? 8 : 5);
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
  constexpr int kHudWidth = 120;
  art.font().draw(canvas, ellipsised(name, std::min(300, area.width - kHudWidth)),
                  {area.right() - 8, area.y + 8},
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
      touchIconSlot(),
  };
}

}  // namespace echoes::gfx
