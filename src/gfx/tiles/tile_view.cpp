#include "gfx/tiles/tile_view.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

/// A bright line between two dark ones, so that one or the other shows on any backdrop. It is dashed until it
/// wakes. `pixel` is measured from the ring's centre.
Colour colourOfReach(Pixel pixel, float radius, const Ramp& ramp, bool awake) {
  constexpr float kDashes = 48;
  const Vec2 at = vecOf(pixel) - Vec2{.5F, .5F};
  const float out = lengthOf(at.x, at.y) - radius;
  const float inner = awake ? -2.4F : -1.6F;
  if (out > .6F) return palette::kClear;
  if (out <= inner - 1) {
    const float glow = toFloat(ditherStep(std::exp(out / 7) * 3, pixel.x, pixel.y, .6F));
    return faded(ramp[1], glow * (awake ? .15F : .08F));
  }
  if (out > -.4F || out <= inner) return faded(ramp[0], awake ? 1 : .9F);
  if (awake) return ramp[out > -1.4F ? 4 : 3];
  const bool gap = std::cos(std::atan2(at.y, at.x) * kDashes) < -.4F;
  return ramp.smooth(gap ? 1 : 3.2F);
}

}  // namespace

Joins TileView::joinsOf(world::Cell cell) const {
  const auto joined = [&](int right, int down) { return beside(cell, right, down) == grid.at(cell); };
  return {joined(0, -1), joined(1, 0), joined(0, 1), joined(-1, 0)};
}

bool TileView::isAwake(world::Cell cell) const { return std::ranges::count(state.awake, cell) > 0; }

Pixel TileView::bob(world::Cell cell) const {
  return {0, roundToInt(std::sin(toFloat((canvas.time + cell.column * 37) % 150) * kTau / 150) * 1.2F)};
}

void drawMotes(const WorldCanvas& canvas, const Motes& motes) {
  for (int index = 0; index < motes.count; ++index) {
    const int period = motes.rise * 3 + index * 7;
    const int clock = canvas.time + hashedBelow(period, index, motes.from.x);
    const int round = floorDiv(clock, period) + motes.from.x;
    const float age = toFloat(floorMod(clock, period)) / toFloat(period);
    const Pixel start{hashedBelow(motes.from.width, index, round, 1),
                      hashedBelow(motes.from.height, index, round, 2)};
    const Vec2 drift{std::sin(age * 5 + toFloat(index)) * 2, -age * toFloat(motes.rise)};
    canvas.dot(motes.from.corner() + start + drift.rounded(),
               faded(motes.colour, std::min(age * 8, 1 - age)));
  }
}

Slot reachSlot(std::string name, world::Tile tile, const Ramp& ramp) {
  const world::TileInfo& info = world::infoOf(tile);
  const int radius = info.cast.value_or(world::CastRule{}).reach / world::kUnitsPerPixel;
  const int side = 2 * radius + 2;
  const auto paint = [radius, side, ramp](int frame) {
    return Image::painted(side, side, [&](int x, int y) {
      return colourOfReach({x - radius, y - radius}, toFloat(radius), ramp, frame == 1);
    });
  };
  return {std::move(name),
          side,
          side,
          2,
          "how far a " + std::string(info.name.english()) + " reaches; the same with the spirit inside",
          paint};
}

}  // namespace echoes::gfx
