#pragma once

#include <array>
#include <initializer_list>

#include "gfx/paint/colour.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::gfx {

/// The 4 x 4 Bayer threshold of a pixel, between -0.5 and 0.5.
[[nodiscard]] constexpr float bayer(int x, int y) {
  constexpr std::uint64_t kRanks = 0x5D7F91B36E4CA280;
  const auto rank = static_cast<int>((kRanks >> ((y & 3) * 16 + (x & 3) * 4)) & 15U);
  return (toFloat(rank) - 7.5F) / 16;
}

/// Rounds to a whole step. `soft` is the share of each step that is dithered, 0..1.
[[nodiscard]] constexpr int ditherStep(float value, int x, int y, float soft) {
  return roundToInt(value + bayer(x, y) * soft);
}

/// Up to ten colours from dark to light. A "value" is an index into one; beyond its ends it is clamped.
class Ramp {
 public:
  static constexpr int kCapacity = 10;

  /// Each is 0xRRGGBB.
  constexpr Ramp(std::initializer_list<std::uint32_t> colours) {
    for (const std::uint32_t hex : colours) colours_.at(size_++) = rgb(hex);
  }
  constexpr Ramp(std::initializer_list<Colour> colours) {
    for (const Colour colour : colours) colours_.at(size_++) = colour;
  }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr Colour operator[](int value) const {
    return colours_[std::clamp(value, 0, size_ - 1)];
  }
  [[nodiscard]] constexpr Colour lightest() const { return colours_[size_ - 1]; }

  [[nodiscard]] constexpr Colour nearest(float value) const { return (*this)[roundToInt(value)]; }
  [[nodiscard]] constexpr Colour dithered(float value, int x, int y, float soft = .5F) const {
    return (*this)[ditherStep(value, x, y, soft)];
  }
  /// A blend of the two colours on either side of the value.
  [[nodiscard]] constexpr Colour smooth(float value) const {
    const int below = floorToInt(value);
    return mix((*this)[below], (*this)[below + 1], value - toFloat(below));
  }

  template <typename Change>
  [[nodiscard]] constexpr Ramp changedBy(Change change) const {
    Ramp changed = *this;
    for (int value = 0; value < size_; ++value) changed.colours_[value] = change(colours_[value]);
    return changed;
  }

 private:
  std::array<Colour, kCapacity> colours_{};
  int size_ = 0;
};

}  // namespace echoes::gfx
