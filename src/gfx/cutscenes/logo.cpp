#include "gfx/cutscenes/logo.hpp"

#include "gfx/backdrops/building_shapes.hpp"
#include "gfx/paint/mask.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx {
namespace {

using design::squared;
using design::when;
using std::abs;

// The capitals are 44 pixels high, and y is counted from their middle.

bool inStem(float x, float y) { return abs(y) < 22 && abs(x) < 4 + squared(std::max(abs(y) - 14, 0.F)) / 13; }

bool inOval(float x, float y, float halfWidth, float halfHeight) {
  return lengthOf(x / halfWidth, y / halfHeight) < 1;
}

bool inLetterE(float x, float y) {
  const auto arm = [=](float length, float level, float up, float down) {
    const float flare = squared(std::max(x - length + 8, 0.F)) / 64;
    return x > 0 && x < length && y - level > -2 - flare * up && y - level < 2 + flare * down;
  };
  return inStem(x, y) || arm(23, -20, 0, 8) || arm(18, -1, 3, 3) || arm(25, 20, 10, 0);
}

bool inLetterC(float x, float y) {
  const bool bowl = inOval(x, y, 22, 23) && !inOval(x - 2, y, 15, 19) && (x < 0 || abs(y) > 10) && x < 17;
  return bowl || (abs(x - 15.5F) < 1.6F && abs(abs(y) - 13) < 5);
}

bool inLetterH(float x, float y) { return inStem(abs(x) - 13, y) || (abs(x) < 12 && abs(y + 1) < 2); }

bool inLetterO(float x, float y) { return inOval(x, y, 24, 24) && !inOval(x, y, 15.5F, 20); }

/// A pen that thins as it goes from the middle to either end.
bool inLetterS(float x, float y) {
  if (abs(x) > 18) return false;
  constexpr int kDabs = 48;
  for (int dab = 0; dab <= kDabs; ++dab) {
    const float t = toFloat(dab) / kDabs;
    const Vec2 at = Vec2{-17 + 10 * t, -7 - 23 * t} * (3 * t * (1 - t)) + Vec2{11, -17} * (t * t * t);
    const float thinned = std::min(1.F, t * 1.35F);
    const float pen = 4.7F - 3 * thinned * std::sqrt(thinned);
    if (lengthOf(x - at.x * 1.1F, y - at.y) < pen || lengthOf(x + at.x * 1.1F, y + at.y) < pen) return true;
  }
  return (abs(x - 11.5F) < 1.6F && abs(y + 15.5F) < 6) || (abs(x + 12) < 1.6F && abs(y - 15) < 6);
}

bool inWord(float x, float y) {
  return inLetterE(x - 17, y) || inLetterC(x - 68, y) || inLetterH(x - 112, y) || inLetterO(x - 162, y) ||
         inLetterE(x - 200, y) || inLetterS(x - 245, y);
}

/// Polished gold, with a horizon in it, a bevel, and a few cracks.
Colour gilding(const Mask& word, int column, int row) {
  constexpr Ramp kGilt{0x5a2412, 0x963a16, 0xc8561a, 0xe8782a, 0xf8a238, 0xffcb58, 0xffe48c, 0xfffad8};
  const float x = toFloat(column);
  const float y = toFloat(row + 1 - kLogoFlameCentre.y);
  const float horizon = y - 3 - std::sin(x / 17) * 1.5F;
  float value = horizon < 0 ? 4.6F - horizon * .075F : 2.7F + horizon * .085F;
  value += 2 * word.edge(column, row, 0, -1) + 1.2F * word.edge(column, row, -1, 0) -
           1.2F * word.edge(column, row, 0, 1) - 1.5F * word.edge(column, row, 2, 0);
  value -= when(abs(noise(x / 13, y / 13, 6) - .5F) < .02F && noise(x / 17, y / 17, 9) > .58F, 2.4F);
  return kGilt.dithered(std::max(value, 1.F), column, row, .45F);
}

/// The word ECHOES in gilded capitals.
Image paintLogo() {
  constexpr int kThickness = 3;
  const Mask word(kLogo.width - 2, kLogo.height - 2, [](int x, int y) {
    return inWord(toFloat(x) + .5F, toFloat(y + 1 - kLogoFlameCentre.y) + .5F);
  });
  const auto colourAt = [&](int x, int y) {
    if (word.at(x, y)) return gilding(word, x, y);
    for (int depth = 1; depth <= kThickness; ++depth) {
      if (word.at(x, y - depth)) return depth == 1 ? palette::kBronze[1] : palette::kAmber[0];
    }
    return Colour{};
  };
  return Image::painted(word.width(), word.height(), colourAt).outlined(palette::kInk);
}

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

Image paintTeardropFlame(int width, int height, float phase, const Ramp& ramp) {
  const float half = toFloat(width) * .4F;
  const float tall = (toFloat(height) - half) * (.94F + .06F * std::sin(phase * 2 * kTau));
  return Image::painted(width, height, [=](int column, int row) {
    const float y = toFloat(row - height) + half + .5F;
    const float up = std::max(-y / tall, 0.F);
    const float x =
        toFloat(column) + .5F - toFloat(width) / 2 - std::sin(up * 4 - phase * kTau) * up * half * .36F;
    const float heat = 1 - lengthOf(x / (half * std::max(1 - up * .8F, .1F)), y < 0 ? up : y / half);
    return heat > 0 ? ramp.nearest(1 + heat * 5.2F) : Colour{};
  });
}

std::vector<Slot> logoSlots() {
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
  };
}

}  // namespace echoes::gfx
