#pragma once

#include <algorithm>
#include <cmath>

#include "gfx/paint/image.hpp"

/// How well a mark stands out from what it was drawn on.
namespace echoes::gfx {

/// What WCAG 2 asks of a graphic that must be understood.
inline constexpr double kLegibleContrast = 3;

/// WCAG 2's ratio, from 1 for equals to 21 for black and white.
inline double contrastOf(Colour one, Colour other) {
  const auto light = [](Colour colour) {
    const auto linear = [](double value) {
      return value <= 10 ? value / 255 / 12.92 : std::pow((value / 255 + .055) / 1.055, 2.4);
    };
    return .2126 * linear(colour.r) + .7152 * linear(colour.g) + .0722 * linear(colour.b) + .05;
  };
  return std::max(light(one) / light(other), light(other) / light(one));
}

/// The most that any pixel within `reach` of a place differs between a picture without a mark and one with
/// it.
inline double contrastAround(const Image& without, const Image& with, Pixel at, int reach) {
  double most = 1;
  for (int y = at.y - reach; y <= at.y + reach; ++y) {
    for (int x = at.x - reach; x <= at.x + reach; ++x)
      most = std::max(most, contrastOf(without.at(x, y), with.at(x, y)));
  }
  return most;
}

}  // namespace echoes::gfx
