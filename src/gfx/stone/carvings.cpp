#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/stone/masonry_layers.hpp"

namespace echoes::gfx {
namespace {

constexpr int kRelicRadius = 11;
/// Each plot of a wall has one carving at most.
constexpr int kRelicPlot = 72;

/// Whether the carving stands proud at a point that is `out` pixels from its centre, `angle` round.
bool standsProud(Theme theme, float out, float angle) {
  switch (theme) {
    case Theme::Mossgate:
      return std::abs(out - 3.6F - std::abs(std::cos(angle * 2)) * 4) < 1.1F || out < 1.5F;
    case Theme::Cistern: return floorMod(roundToInt(out * std::cos(angle)), 4) % 3 == 0;
    case Theme::MirrorCourt: return out > 2 && out < 8.4F - std::abs(std::sin(angle * 4)) * 3.6F;
    case Theme::CinderDeep: return floorMod(floorToInt(out - angle / kTau * 4), 4) < 2;
    case Theme::FirstLight: break;
  }
  return out < 3.6F || (out > 4.8F && out < 8.2F && std::cos(angle * 8) > .1F);
}

/// A roundel: a quatrefoil, a drain, a star, a fossil shell or a sun.
Image paintRelic(Theme theme) {
  constexpr int kSide = 2 * kRelicRadius + 1;
  const auto outOf = [](int x, int y) {
    return lengthOf(toFloat(x - kRelicRadius), toFloat(y - kRelicRadius));
  };
  const Mask proud(kSide, kSide, [&](int x, int y) {
    const float out = outOf(x, y);
    if (out > 8.8F) return out < 10.6F;
    return standsProud(theme, out, std::atan2(toFloat(y - kRelicRadius), toFloat(x - kRelicRadius)));
  });
  const Ramp& stone = kThemeColours[theme].stone;
  return Image::painted(kSide, kSide, [&](int x, int y) {
    if (outOf(x, y) > 11.5F) return Colour{};
    return proud.at(x, y) ? stone.smooth(1.8F + proud.edge(x, y, 0, -1) * .7F) : stone.smooth(.4F);
  });
}

}  // namespace

void paintCarvings(Brush& brush, const StoneDepth& depth, Theme theme) {
  const Rect reach = brush.area().grownBy(kRelicRadius);
  const Rect plots = cellsCovering(reach, kRelicPlot);
  for (int row = plots.y; row < plots.bottom(); ++row) {
    for (int column = plots.x; column < plots.right(); ++column) {
      const Pixel centre{column * kRelicPlot + hashedBelow(44, column, row, 1),
                         row * kRelicPlot + hashedBelow(44, column, row, 2)};
      if (!reach.contains(centre) || hashed(column, row, 3) > .6F || depth.depth(centre.x, centre.y) < 33)
        continue;
      brush.stamp(paintRelic(theme), centre.x - kRelicRadius, centre.y - kRelicRadius);
    }
  }
}

}  // namespace echoes::gfx
