#include "gfx/view/lightmap.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

constexpr Colour kShade = rgb(0x04040f);
constexpr float kDeepestShade = 118;
/// Of 256: how much of a lamp's light the air gives back, far from it and at its heart.
constexpr unsigned kAirGleam = 14;
constexpr unsigned kAirGleamNear = 116;
/// A sum of this many lamps still fits 15 bits.
constexpr std::size_t kMostLamps = 128;

/// 65536 / n.
constexpr auto kPerAlpha = [] {
  std::array<unsigned, 256> table{};
  for (int alpha = 1; alpha < 256; ++alpha) table[alpha] = (1 << 16) / alpha;
  return table;
}();

constexpr std::uint64_t kEachLane = 0x0001'0001'0001;

constexpr std::uint64_t lanesOf(Colour colour) {
  return std::uint64_t{colour.r} | std::uint64_t{colour.g} << 16U | std::uint64_t{colour.b} << 32U;
}

/// Lanes below 0x8000, each cut to 255.
constexpr std::uint64_t saturated(std::uint64_t lanes) {
  const std::uint64_t over = (lanes + 0x7f00 * kEachLane) >> 15U & kEachLane;
  return (lanes | over * 0xff) & 0xff * kEachLane;
}

/// The colour which, laid over a pixel, darkens it by what is left of the shade and adds the light that it
/// gives back. Covering a pixel hides some of it, so a guess at what was there, `under`, is put back.
Colour litLayer(std::uint64_t sum, unsigned shade, unsigned gleam, std::uint64_t air) {
  const std::uint64_t light = saturated(sum);
  const unsigned brightest =
      std::max({static_cast<std::uint8_t>(light), static_cast<std::uint8_t>(light >> 16U),
                static_cast<std::uint8_t>(light >> 32U)});
  const std::uint64_t under = gleam > 0 ? gleam / 2 * kEachLane : air;
  const unsigned gain = gleam > 0 ? gleam : kAirGleam + (brightest * kAirGleamNear >> 8U);
  const unsigned cover = brightest * gain * 5 >> 10U;
  const unsigned alpha = std::min(shade - std::min(shade, brightest) + cover + 1, 255U);
  // With seven bits after the point, a lane stays under 2 to the 16th.
  const std::uint64_t mixed =
      light * (gain * kPerAlpha[alpha] >> 9U) + under * (cover * kPerAlpha[alpha] >> 9U);
  const std::uint64_t colour = saturated(mixed >> 7U & 0x1ff * kEachLane);
  return {static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 16U),
          static_cast<std::uint8_t>(colour >> 32U), static_cast<std::uint8_t>(alpha)};
}

/// Light, shade and gleam come in few steps, so most pixels of a frame are like one just before them.
class LitColours {
 public:
  explicit LitColours(std::uint64_t air) : air_(air) {}

  [[nodiscard]] Colour of(std::uint64_t sum, std::uint8_t shade, std::uint8_t gleam) {
    const std::uint64_t key = sum | std::uint64_t{shade} << 48U | std::uint64_t{sum == 0 ? 0U : gleam} << 56U;
    Entry& entry = entries_[key * 0x9e37'79b9'7f4a'7c15U >> (64U - kBits)];
    if (entry.key != key)
      entry = {key,
               sum == 0 ? Colour{kShade.r, kShade.g, kShade.b, shade} : litLayer(sum, shade, gleam, air_)};
    return entry.colour;
  }

 private:
  static constexpr unsigned kBits = 10;
  struct Entry {
    /// No lane of a sum has its top bit set, so this is no pixel's.
    std::uint64_t key = ~std::uint64_t{0};
    Colour colour;
  };

  std::uint64_t air_;
  std::array<Entry, std::size_t{1} << kBits> entries_;
};

}  // namespace

void Lightmap::resize(int width, int height, bool vignette) {
  layer_ = Texture(Image(width, height));
  vignette_ = vignette;
  row_.resize(width);
  gleam_.resize(width);
  shade_.assign(static_cast<std::size_t>(width) * height, faded(kShade, 0));
  if (!vignette) return;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float away =
          lengthOf((toFloat(x) / toFloat(width) - .5F) * 1.6F, (toFloat(y) / toFloat(height) - .47F) * 1.35F);
      const int level = ditherStep(std::clamp(away - .42F, 0.F, 1.F) * 14, x, y, .6F);
      shade_[y * width + x].a = toByte(toFloat(level) / 14 * kDeepestShade);
    }
  }
}

const Lightmap::Falloff& Lightmap::falloffOf(int radius) {
  Falloff& falloff = falloffs_[radius];
  const int side = 2 * radius;
  for (int y = static_cast<int>(falloff.lit.size()); y < side; ++y) {
    Stretch lit{side, 0};
    for (int x = 0; x < side; ++x) {
      const float away = lengthOf(toFloat(x - radius) + .5F, toFloat(y - radius) + .5F);
      const float strength = std::pow(std::max(1 - away / toFloat(radius), 0.F), 1.8F);
      falloff.levels.push_back(static_cast<std::uint8_t>(ditherStep(strength * kLevels, x, y, .7F)));
      if (falloff.levels.back() > 0) lit = {std::min(lit.left, x), x + 1};
    }
    falloff.lit.push_back(lit);
  }
  return falloff;
}

Lightmap::Lamp Lightmap::lampOf(const Light& light, Rect view) {
  const int side = 2 * light.radius;
  const Pixel corner = light.at - view.corner() - Pixel{light.radius, light.radius};
  Lamp lamp{{corner.x, corner.y, side, side}, &falloffOf(light.radius), {}};
  for (int level = 0; level <= kLevels; ++level) {
    lamp.levels[level] = lanesOf(scaled(light.colour, light.power * toFloat(level) / kLevels));
  }
  return lamp;
}

void Lightmap::sumRow(std::span<const Lamp> lamps, int y) {
  lit_.clear();
  Sum* const sums = row_.data();
  for (const Lamp& lamp : lamps) {
    if (y < lamp.area.y || y >= lamp.area.bottom()) continue;
    const int row = y - lamp.area.y;
    const int corner = lamp.area.x;
    const int left = std::max(corner + lamp.falloff->lit[row].left, 0);
    const int right = std::min(corner + lamp.falloff->lit[row].right, layer_.width());
    if (left >= right) continue;
    lit_.push_back({left, right});
    const std::uint8_t* const levels = &lamp.falloff->levels[row * lamp.area.width];
    for (int x = left; x < right; ++x) sums[x] += lamp.levels[levels[x - corner]];
  }
  std::ranges::sort(lit_, {}, &Stretch::left);
}

void Lightmap::draw(Canvas& canvas, Rect view, std::span<const Light> lights, const StoneChunks& stone,
                    bool vignette) {
  if (layer_.bounds() != Rect{0, 0, view.width, view.height} || vignette != vignette_) {
    resize(view.width, view.height, vignette);
  }
  std::vector<Lamp> lamps;
  for (const Light& light : lights) {
    const bool seen = light.radius > 0 && view.grownBy(light.radius).contains(light.at);
    if (seen && lamps.size() < kMostLamps) lamps.push_back(lampOf(light, view));
  }
  LitColours colours(lanesOf(air_));
  Sum* const sums = row_.data();
  const std::uint8_t* const gleam = gleam_.data();
  for (int y = 0; y < view.height; ++y) {
    sumRow(lamps, y);
    if (!lit_.empty()) stone.gleamOfRow({view.x, view.y + y}, gleam_);
    Colour* const pixels = &layer_.repaint()[y * view.width];
    std::copy_n(&shade_[y * view.width], view.width, pixels);
    int x = 0;
    for (const auto [left, right] : lit_) {
      for (x = std::max(x, left); x < right; ++x)
        pixels[x] = colours.of(std::exchange(sums[x], 0), pixels[x].a, gleam[x]);
    }
  }
  canvas.draw(layer_, {});
}

}  // namespace echoes::gfx
