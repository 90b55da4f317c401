#pragma once

#include "gfx/backdrops/layer.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

/// Patterns, and the shapes that more than one act is built from. Lengths are in pixels.
namespace echoes::gfx::design {

using std::abs;

/// Below the bottom of every layer: how far down anything that stands on the ground is painted.
inline constexpr float kGround = 330;
/// The near layer passes in front of everything, so its air is the same everywhere.
inline constexpr Air kNearAir{{-400, 0}, 4.6F, 0, 1, 0};

[[nodiscard]] constexpr float when(bool holds, float shade) { return holds ? shade : 0; }
[[nodiscard]] constexpr float squared(float value) { return value * value; }
[[nodiscard]] constexpr float floored(float value) { return toFloat(floorToInt(value)); }
/// The distance past the last multiple of `period`.
[[nodiscard]] constexpr float cycle(float value, float period) {
  return value - floored(value / period) * period;
}
/// The signed distance from the nearest multiple of `period`.
[[nodiscard]] constexpr float fromNearest(float value, float period) {
  return cycle(value + period / 2, period) - period / 2;
}
/// `hashed`, for the whole square that a point lies in.
[[nodiscard]] constexpr float chance(float x, float y = 0, int seed = 0) {
  return hashed(floorToInt(x), floorToInt(y), seed);
}

/// The brick of a running bond that a point lies in.
struct Brick {
  constexpr Brick(float x, float y, float width, float height) {
    const float along = cycle(x + floored(chance(y / height) * width), width);
    const float down = cycle(y, height);
    centre = {x - along + width / 2, y - down + height / 2};
    joint = along < 1 || down < 1;
  }
  [[nodiscard]] constexpr float luck() const { return chance(centre.x, centre.y); }
  /// Odd bricks are paler, and joints show only in patches.
  [[nodiscard]] constexpr float shade() const {
    return joint ? when(noise(centre.x / 17, centre.y / 13) > .35F, -.5F) : when(luck() > .8F, .4F);
  }

  Vec2 centre;
  bool joint = false;
};

/// The shade of a round shaft at `x` from its axis, lit from the left.
[[nodiscard]] constexpr float roundShade(float x, float half) {
  return .45F - squared(x / half + .35F) * .65F;
}

/// The shade of an arch's mouldings at a distance from its opening, `width` in all.
[[nodiscard]] inline float moulding(float distance, float width) {
  return abs(distance - width) < .6F || abs(distance - width * .45F) < .5F ? -.5F : .4F;
}

/// The open air, brightest in a halo about the sun.
void sky(Layer& layer, float halo, float haloRadius);
/// Down to `lowest`, and fewer towards the sun.
void stars(Layer& layer, int count, float lowest);
/// A long thin cloud, dark with a lit belly.
void streakCloud(Layer& layer, Vec2 centre, float halfLength, float thickness);
/// One billow of cloud or smoke, paler on top by `light`.
void billow(Layer& layer, Vec2 centre, float radius, float shade, float light);
/// Rolling ground from side to side, `height` above and below `level`.
void hills(Layer& layer, float level, float height, float length);

void conifer(Layer& layer, Vec2 top, float height);
/// A forked trunk under clumps of leaves, which are `leaves` paler than the wood.
void broadTree(Layer& layer, Vec2 crown, float radius, float leaves);
/// Leaves that cling to a wall, in a patch that thins downward.
void creeper(Layer& layer, Vec2 top, float halfWidth, float length);
void hangingChain(Layer& layer, Vec2 top, float length);
/// A straight bar.
void strut(Layer& layer, Vec2 from, Vec2 to, float halfWidth, float shade);

}  // namespace echoes::gfx::design
