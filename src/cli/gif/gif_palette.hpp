#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gfx/paint/image.hpp"

namespace echoes::cli {

/// The square of a distance in which green counts most, as it does to the eye.
[[nodiscard]] constexpr int colourGap(gfx::Colour a, gfx::Colour b) {
  return 3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) + 2 * (a.b - b.b) * (a.b - b.b);
}

/// How often each colour is seen, to six bits a channel.
class ColourHistogram {
 public:
  struct Entry {
    gfx::Colour colour;
    std::int64_t count = 0;
  };
  static constexpr int kBins = 1 << 18;
  [[nodiscard]] static constexpr int binOf(gfx::Colour colour) {
    return (colour.r >> 2) << 12 | (colour.g >> 2) << 6 | colour.b >> 2;
  }

  void add(const gfx::Image& image);
  [[nodiscard]] std::vector<Entry> seen() const;

 private:
  std::vector<Entry> bins_ = std::vector<Entry>(kBins);
};

/// The few colours that best stand for many.
class GifPalette {
 public:
  /// One of a GIF's 256 is kept for "as in the last frame".
  static constexpr int kMostColours = 255;

  /// The histogram must have seen a colour.
  explicit GifPalette(const ColourHistogram& histogram);

  [[nodiscard]] std::span<const gfx::Colour> colours() const { return colours_; }
  [[nodiscard]] std::uint8_t indexOf(gfx::Colour colour);

 private:
  [[nodiscard]] int nearest(gfx::Colour colour) const;

  std::vector<gfx::Colour> colours_;
  /// By histogram bin; -1 until asked.
  std::vector<std::int16_t> indices_ = std::vector<std::int16_t>(ColourHistogram::kBins, -1);
};

}  // namespace echoes::cli
