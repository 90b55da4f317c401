#include <algorithm>

#include "gfx/hud/time_panel.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/echo_looks.hpp"
#include "gfx/timeline/time_marks.hpp"

namespace echoes::gfx {
namespace {

constexpr int kGaugeWidth = 11;
constexpr int kGaugeHeight = 15;
constexpr int kMemoryWidth = 47;
constexpr int kMemoryHeight = 9;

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
  const EchoLook& look = echoLooks()[frame - 1];
  Image icon = spriteFromText(
      ". . . . .1233321. 122222221 .3444443. 344444443 34k444k43 34k444k43 233444332 .2233322. ..2...2..",
      look.ramp);
  const Image crest =
      look.gaugeCrest.empty() ? spriteFromText("..2 .32 343 343", look.ramp) : look.gaugeCrest;
  icon.blit(crest, (icon.width() - crest.width()) / 2, 0);
  return framed(icon);
}

Image paintMemory(int frame) {
  Image bar = Image::painted(kMemoryWidth - 2, kMemoryHeight - 2, [frame](int x, int y) {
    const int side = std::min(x, kMemoryWidth - 3 - x);
    const int edge = std::min(y, kMemoryHeight - 3 - y);
    if (side + edge == 0) return palette::kClear;
    if (side == 0 || edge == 0) return frame == 0 ? palette::kGold[1] : palette::kAmber[y == 0 ? 3 : 2];
    return frame == 0 ? palette::kInk : palette::kAmber[0];
  });
  return bar.outlined(palette::kInk);
}

}  // namespace

std::vector<Slot> timePanelSlots() {
  return {
      {"hud_echo", kGaugeWidth, kGaugeHeight, 1 + static_cast<int>(echoLooks().size()),
       "a free place; " + listOfEchoLooks(), paintGauge},
      {"hud_memory", kMemoryWidth, kMemoryHeight, 2,
       "the frame of the recording, stretched but for 3 pixels at each edge: empty; full", paintMemory},
      {"hud_ember", 9, 11, 2, "waiting; taken",
       [](int frame) {
         const std::string_view waiting =
             "...1... ..1k1.. .1kkk1. 1kkkkk1 1kkkkk1 1kkkkk1 .1kkk1. ..1k1.. ...1...";
         const std::string_view taken =
             "...3... ..332.. .34322. 3444221 2343211 2232111 .22111. ..211.. ...1...";
         return (frame == 0 ? spriteFromText(waiting, palette::kGold) : spriteFromText(taken, palette::kFire))
             .outlined(palette::kInk);
       }},
      timeSignSlot(),
  };
}

}  // namespace echoes::gfx
