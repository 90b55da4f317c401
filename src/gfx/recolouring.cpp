#include "gfx/recolouring.hpp"

#include <cstdlib>

namespace echoes::gfx {
namespace {

using base::ScenePart;

Colour tintAtBrightness(base::Tint tint, int brightness) {
  const Colour colour = rgb(static_cast<std::uint32_t>(tint));
  const int own = luma(colour);
  if (brightness <= own) return scaled(colour, toFloat(brightness) / toFloat(std::max(own, 1)));
  return mix(colour, rgb(0xffffff), toFloat(brightness - own) / toFloat(255 - own));
}

Colour rampAtBrightness(const Ramp& ramp, int brightness) {
  Colour below = rgb(0);
  for (int value = 0;; ++value) {
    const Colour above = value < ramp.size() ? ramp[value] : rgb(0xffffff);
    if (luma(above) >= brightness)
      return mix(below, above,
                 toFloat(brightness - luma(below)) / toFloat(std::max(1, luma(above) - luma(below))));
    below = above;
  }
}

/// Moves the colours that lie on a ramp to a tint, and those near it by as much.
class RampShift {
 public:
  RampShift(const Ramp& ramp, std::optional<base::Tint> tint) {
    for (int brightness = 0; brightness < kBrightnesses; ++brightness) {
      from_.at(brightness) = rampAtBrightness(ramp, brightness);
      to_.at(brightness) = tint ? tintAtBrightness(*tint, brightness) : from_.at(brightness);
    }
  }

  [[nodiscard]] int distanceOf(Colour colour) const {
    const Colour on = from_.at(luma(colour));
    return std::abs(colour.r - on.r) + std::abs(colour.g - on.g) + std::abs(colour.b - on.b);
  }

  [[nodiscard]] Colour shifted(Colour colour) const {
    constexpr float kAccentDistance = 160;
    const float share = std::clamp(1.3F - toFloat(distanceOf(colour)) / kAccentDistance, 0.F, 1.F);
    const Colour from = from_.at(luma(colour));
    const Colour to = to_.at(luma(colour));
    const auto moved = [share](int channel, int by) {
      return toByte(toFloat(channel) + toFloat(by) * share);
    };
    return {moved(colour.r, to.r - from.r), moved(colour.g, to.g - from.g), moved(colour.b, to.b - from.b),
            colour.a};
  }

 private:
  static constexpr int kBrightnesses = 256;

  std::array<Colour, kBrightnesses> from_{};
  std::array<Colour, kBrightnesses> to_{};
};

Ramp tintedRamp(const Ramp& ramp, std::optional<base::Tint> tint) {
  if (!tint) return ramp;
  return ramp.changedBy([&](Colour colour) { return tintAtBrightness(*tint, luma(colour)); });
}

}  // namespace

ThemeColours tinted(const ThemeColours& colours, const base::Tints& tints) {
  return {tintedRamp(colours.haze, tints[ScenePart::Air]), tintedRamp(colours.stone, tints[ScenePart::Stone]),
          tintedRamp(colours.moss, tints[ScenePart::Growth])};
}

Image withAirTinted(Image backdrop, Theme theme, const base::Tints& tints) {
  if (!tints[ScenePart::Air]) return backdrop;
  const RampShift air(kThemeColours[theme].haze, tints[ScenePart::Air]);
  for (Colour& pixel : backdrop.pixels()) {
    if (pixel.a > 0) pixel = air.shifted(pixel);
  }
  return backdrop;
}

Image withStoneTinted(Image masonry, Theme theme, const base::Tints& tints) {
  if (!tints[ScenePart::Stone] && !tints[ScenePart::Growth]) return masonry;
  const RampShift stone(kThemeColours[theme].stone, tints[ScenePart::Stone]);
  const RampShift growth(kThemeColours[theme].moss, tints[ScenePart::Growth]);
  for (Colour& pixel : masonry.pixels()) {
    if (pixel.a > 0)
      pixel = (growth.distanceOf(pixel) < stone.distanceOf(pixel) ? growth : stone).shifted(pixel);
  }
  return masonry;
}

}  // namespace echoes::gfx
