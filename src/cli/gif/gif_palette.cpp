#include "cli/gif/gif_palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>

namespace echoes::cli {
namespace {

constexpr int kPaletteRefinements = 4;

/// Far less than in proportion, so that a small bright spirit is not outvoted by the sky.
float voteOf(const ColourHistogram::Entry& entry) { return std::sqrt(static_cast<float>(entry.count)); }

}  // namespace

void ColourHistogram::add(const gfx::Image& image) {
  for (const gfx::Colour colour : image.pixels()) {
    Entry& bin = bins_[binOf(colour)];
    bin = {colour, bin.count + 1};
  }
}

std::vector<ColourHistogram::Entry> ColourHistogram::seen() const {
  std::vector<Entry> seen;
  std::ranges::copy_if(bins_, std::back_inserter(seen), [](const Entry& entry) { return entry.count > 0; });
  return seen;
}

// Each new colour is the one served worst so far. Then each moves to the middle of those that it serves.
GifPalette::GifPalette(const ColourHistogram& histogram) {
  const std::vector<ColourHistogram::Entry> seen = histogram.seen();
  std::vector<float> wants(seen.size());
  std::ranges::transform(seen, wants.begin(),
                         [](const ColourHistogram::Entry& entry) { return voteOf(entry) * 1e6F; });
  while (colours_.size() < std::min<std::size_t>(kMostColours, seen.size())) {
    colours_.push_back(seen[std::ranges::max_element(wants) - wants.begin()].colour);
    std::ranges::transform(
        seen, wants, wants.begin(), [this](const ColourHistogram::Entry& entry, float want) {
          return std::min(want, voteOf(entry) * gfx::toFloat(colourGap(entry.colour, colours_.back())));
        });
  }
  for (int round = 0; round < kPaletteRefinements; ++round) {
    std::vector<std::array<float, 4>> sums(colours_.size());
    for (const ColourHistogram::Entry& entry : seen) {
      auto& [red, green, blue, votes] = sums[nearest(entry.colour)];
      const float vote = voteOf(entry);
      red += vote * gfx::toFloat(entry.colour.r);
      green += vote * gfx::toFloat(entry.colour.g);
      blue += vote * gfx::toFloat(entry.colour.b);
      votes += vote;
    }
    for (std::size_t index = 0; index < sums.size(); ++index) {
      const auto [red, green, blue, votes] = sums[index];
      if (votes > 0)
        colours_[index] = {gfx::toByte(red / votes), gfx::toByte(green / votes), gfx::toByte(blue / votes),
                           255};
    }
  }
}

int GifPalette::nearest(gfx::Colour colour) const {
  const auto best = std::ranges::min_element(
      colours_, {}, [colour](gfx::Colour other) { return colourGap(colour, other); });
  return static_cast<int>(best - colours_.begin());
}

std::uint8_t GifPalette::indexOf(gfx::Colour colour) {
  std::int16_t& index = indices_[ColourHistogram::binOf(colour)];
  if (index < 0) index = static_cast<std::int16_t>(nearest(colour));
  return static_cast<std::uint8_t>(index);
}

}  // namespace echoes::cli
