#include "gfx/tiles/tile_view.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {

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
    const float strength = frame == 0 ? .55F : .95F;
    return Image::painted(side, side, [&](int x, int y) {
      const float out = lengthOf(toFloat(x - radius) - .5F, toFloat(y - radius) - .5F) - toFloat(radius);
      if (out > .5F) return palette::kClear;
      if (out > -.5F) return faded(ramp[3], strength);
      // For a pale sky.
      if (out > -1.5F) return faded(ramp[0], strength * .8F);
      return faded(ramp[1], toFloat(ditherStep(std::exp(out / 6) * 3, x, y, .6F)) * .13F * strength);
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
