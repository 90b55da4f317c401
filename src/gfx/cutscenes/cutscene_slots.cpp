#include "gfx/cutscenes/cutscene_slots.hpp"

#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/backdrops/building_shapes.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

constexpr Rect kLogoFlame{0, 0, 18, 27};
constexpr int kLogoFlameFrames = 8;
constexpr Rect kLogoRipples{0, 0, 48, 56};
constexpr int kLogoRippleFrames = 9;

/// Arcs that travel to the right by a pixel a frame, and thin as they go.
Image paintLogoRipples(int frame) {
  return Image::painted(kLogoRipples.width, kLogoRipples.height, [=](int column, int row) {
    const float y = toFloat(row - kLogoRipples.height / 2) + .5F;
    const float out = lengthOf(toFloat(column) + 38, y) - 44;
    const float off = design::fromNearest(out - toFloat(frame), kLogoRippleFrames);
    const float gone = (out - off) / 40;
    if (gone < 0 || gone >= 1) return Colour{};
    const bool onArc = std::abs(off) < 1.8F - gone - design::squared(y / (25 - gone * 13)) * 1.4F;
    return onArc ? faded(palette::kWhite, std::min(gone * 9, 1.3F - gone * 1.25F)) : Colour{};
  });
}

}  // namespace

std::vector<Slot> cutsceneSlots() {
  return {
      {"logo", kLogo.width, kLogo.height, 1, "the game's name, on the title",
       [](int) { return paintLogo(); }},
      {"logo_flame", kLogoFlame.width, kLogoFlame.height, kLogoFlameFrames, "the flame in the logo's O",
       [](int frame) {
         return paintTeardropFlame(kLogoFlame.width, kLogoFlame.height, toFloat(frame) / kLogoFlameFrames,
                                   palette::kAmber);
       }},
      {"logo_ripples", kLogoRipples.width, kLogoRipples.height, kLogoRippleFrames,
       "ripples right of the logo, in white; tinted, and flipped for the left", paintLogoRipples},
      {"ending_sky", kScreen.width, kScreen.height, 1, "the sunrise of the ending",
       [](int) { return design::daybreak(false); }},
      {"ending_sky_embers", kScreen.width, kScreen.height, 1,
       "the sunrise of the ending, with every ember found", [](int) { return design::daybreak(true); }},
  };
}

}  // namespace echoes::gfx
