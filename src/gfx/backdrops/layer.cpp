#include "gfx/backdrops/layer.hpp"

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx::design {
namespace {

constexpr int kDriftStep = 4;
constexpr std::pair kUnpainted{1 << 20, -(1 << 20)};

}  // namespace

Layer::Layer(Rect area, const Air& air)
    : area_(area),

      air_(air),
      glow_(static_cast<std::size_t>(area.width) * area.height),
      drift_(glow_.size() / kDriftStep + 1),
      plane_(glow_.size()),
      picture_(glow_.size()),
      painted_(area.height, kUnpainted) {
  if (air.glow == 0) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const int i = indexOf(x, y);
      const float away = lengthOf((toFloat(x) - air.sun.x) * .75F, toFloat(y) - air.sun.y);
      glow_[i] = air.glow * std::exp(-away / air.reach);
      if (i % kDriftStep == 0) drift_[i / kDriftStep] = (noise(toFloat(x) / 64, toFloat(y) / 9) - .5F) * 36;
    }
  }
}

Extent Layer::everywhere() const { return band(toFloat(area_.y), toFloat(area_.bottom())); }

Extent Layer::band(float top, float bottom) const {
  return {toFloat(area_.x), top, toFloat(area_.right()), bottom};
}

Rect Layer::claim(Pixel origin, Extent extent) {
  const Pixel from{floorToInt(extent.left), floorToInt(extent.top)};
  const Rect wanted{from.x, from.y, floorToInt(extent.right) - from.x + 1,
                    floorToInt(extent.bottom) - from.y + 1};
  const Rect box = wanted.movedBy(origin).clippedTo(area_);
  if (box.empty()) return {};
  for (int y = box.y; y < box.bottom(); ++y) {
    auto& [left, right] = painted_[y - area_.y];
    left = std::min(left, box.x);
    right = std::max(right, box.right());
  }
  return box;
}

Shade Layer::settled(int x, int y, const Plane& plane) const {
  const int i = indexOf(x, y);
  const Shade tone = plane_[i];
  if (tone.kind == Shade::Kind::Accent) return tone;
  float value = tone.value;
  if (tone.kind == Shade::Kind::Shade) {
    const float air = air_.dark + glow_[i];
    const int sunward = std::clamp(x + (toFloat(x) < air_.sun.x ? 1 : -1), area_.x, area_.right() - 1);
    value += air * plane.share;
    if (plane_[i + sunward - x].kind == Shade::Kind::Bare) value += (air - 1) * plane.rim;
  }
  const float sunk = std::clamp((toFloat(y) + drift_[i / kDriftStep] - plane.fogLine) / 70, 0.F, 1.F);
  const Shade seen = lit(value + (air_.fog + glow_[i] * .5F - value) * sunk * plane.fogged);
  return tone.leafy && sunk * plane.fogged + bayer(x, y) * .3F < .6F ? foliage(seen) : seen;
}

void Layer::settle(const Plane& plane) {
  for (int y = area_.y; y < area_.bottom(); ++y) {
    const auto [left, right] = std::exchange(painted_[y - area_.y], kUnpainted);
    for (int x = left; x < right; ++x) {
      if (plane_[indexOf(x, y)].kind != Shade::Kind::Bare) picture_[indexOf(x, y)] = settled(x, y, plane);
    }
    if (left < right) std::fill_n(plane_.begin() + indexOf(left, y), right - left, kBare);
  }
}

void Layer::flood(int horizon, float squash) {
  for (int y = horizon; y < area_.bottom(); ++y) {
    const float near = toFloat(y - horizon);
    const int mirrored = std::max(area_.y, horizon - 1 - roundToInt(near * squash));
    for (int x = area_.x; x < area_.right(); ++x) {
      const float ripple = noise(toFloat(x) / (14 + near * .3F), toFloat(y)) - .5F;
      const int from = std::clamp(x + roundToInt(ripple * (2 + near * .22F)), area_.x, area_.right() - 1);
      const Shade above = picture_[indexOf(from, mirrored)];
      if (above.kind == Shade::Kind::Bare) {
        picture_[indexOf(x, y)] = kBare;
        continue;
      }
      const float value = above.kind == Shade::Kind::Accent ? 7.5F : above.value;
      const float dimmed = air_.fog + (value - air_.fog) * (.8F - std::min(near / 190, .4F)) - near / 130;
      picture_[indexOf(x, y)] = lit(dimmed + ripple * .5F);
    }
  }
}

Image Layer::finish(const Paints& paints) const {
  constexpr int kHalfSteps = 2 * Ramp::kCapacity - 1;
  std::array<Colour, kHalfSteps> halves;
  std::array<Colour, kHalfSteps> leafyHalves;
  for (int half = 0; half < kHalfSteps; ++half) {
    const Colour haze = paints.haze.smooth(toFloat(half) / 2);
    halves[half] = haze;
    leafyHalves[half] = mix(haze, scaled(paints.leaves, toFloat(luma(haze)) / toFloat(luma(paints.leaves))),
                            paints.leafiness);
  }
  return Image::painted(area_.width, area_.height, [&](int x, int y) {
    const Shade tone = picture_[y * area_.width + x];
    if (tone.kind == Shade::Kind::Bare) return Colour{};
    if (tone.kind == Shade::Kind::Accent) return paints.accents.nearest(tone.value);
    return (tone.leafy ? leafyHalves
                       : halves)[std::clamp(ditherStep(tone.value * 2, x, y, .3F), 0, kHalfSteps - 1)];
  });
}

}  // namespace echoes::gfx::design
