#pragma once

#include <algorithm>
#include <cstdint>

namespace echoes::gfx {

/// Red, green, blue and alpha in that byte order. Alpha is straight, not premultiplied.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  bool operator==(const Colour&) const = default;
};

/// Rounds, and clamps to 0..255.
[[nodiscard]] constexpr std::uint8_t toByte(float value) {
  return static_cast<std::uint8_t>(std::clamp(value + .5F, 0.F, 255.F));
}

/// An opaque colour from 0xRRGGBB.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}

/// Multiplies the alpha by `opacity`, 0..1.
[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
  return {colour.r, colour.g, colour.b, toByte(static_cast<float>(colour.a) * opacity)};
}

/// Multiplies red, green and blue.
[[nodiscard]] constexpr Colour scaled(Colour colour, float gain) {
  const auto scale = [gain](float channel) { return toByte(channel * gain); };
  return {scale(colour.r), scale(colour.g), scale(colour.b), colour.a};
}

/// `from` at 0 and `to` at 1, alpha too.
[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float share) {
  const auto between = [share](float a, float b) { return toByte(a + (b - a) * share); };
  return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a)};
}

/// Brightness in greyscale, 0..255.
[[nodiscard]] constexpr int luma(Colour colour) {
  return (77 * colour.r + 150 * colour.g + 29 * colour.b) >> 8;
}

}  // namespace echoes::gfx
