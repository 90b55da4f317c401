#include <array>

#include "gfx/actors/trail.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"

namespace echoes::gfx {
namespace {

constexpr int kArrowSide = 8;
constexpr int kSmallestWait = 4;
constexpr int kWaitSide = 2 * (kSmallestWait + kWaitSizes);

Image paintTrailArrow(int frame) {
  constexpr std::array<std::string_view, kTrailHeadings> kArrows{
      "##.. .##. ..## .##. ##..", "...# ...# ..## ####", "#...# ##.## .###. ..#..", "#... #... ##.. ####",
      "..## .##. ##.. .##. ..##", "#### ##.. #... #...", "..#.. .###. ##.## #...#", "#### ..## ...# ...#"};
  return centredIn(kArrowSide, kArrowSide,
                   spriteFromText(kArrows[frame], {palette::kWhite}).outlined(palette::kInk));
}

/// Light between two dark edges, so that it shows on any ground.
Image paintTrailWait(int frame) {
  return Image::painted(kWaitSide, kWaitSide, [frame](int x, int y) {
    constexpr float kMiddle = (kWaitSide - 1) / 2.F;
    const float out = lengthOf(toFloat(x) - kMiddle, toFloat(y) - kMiddle) - toFloat(kSmallestWait + frame);
    if (out > .9F) return palette::kClear;
    if (out > -.1F) return palette::kInk;
    if (out > -1.3F) return palette::kWhite;
    return out > -2.2F ? faded(palette::kInk, .7F) : faded(palette::kWhite, .2F);
  });
}

}  // namespace

std::vector<Slot> trailSlots() {
  return {
      {"trail_arrow", kArrowSide, kArrowSide, kTrailHeadings,
       "the way that a trail goes, clockwise from the right. White, and tinted in play", paintTrailArrow},
      {"trail_wait", kWaitSide, kWaitSide, kWaitSizes,
       "a wait on a trail, from the shortest to three seconds. White, and tinted in play", paintTrailWait},
  };
}

}  // namespace echoes::gfx
