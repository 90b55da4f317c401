#pragma once

#include <initializer_list>

#include "gfx/backdrops/layer.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

/// Patterns, and the made things that more than one picture is built from. Lengths are in pixels.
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

/// Where a drawing goes: its points are scaled, flipped if `facing` is -1, and turned clockwise by `turn`
/// radians about `origin`.
struct Placing {
  Vec2 origin;
  float scale = 1;
  float facing = 1;
  float turn = 0;

  [[nodiscard]] Vec2 operator()(Vec2 point) const;
};

/// `out` pixels from `centre`, at `angle` radians clockwise from straight up.
[[nodiscard]] inline Vec2 around(Vec2 centre, float out, float angle) {
  return centre + Vec2{std::sin(angle), -std::cos(angle)} * out;
}

void disc(Layer& layer, Vec2 centre, float radius, Shade tone);
/// An ellipse of wire, turned clockwise by `turn` radians.
void hoop(Layer& layer, Vec2 centre, Vec2 radii, float turn, float halfWidth, Shade tone);
/// A flat shape with these corners.
void cutOut(Layer& layer, const Placing& place, std::initializer_list<Vec2> corners, Shade tone);
/// A rounded bar that bows `bow` pixels to its left, and tapers from one radius to the other.
void limb(Layer& layer, Vec2 from, Vec2 to, Vec2 radii, float bow = 0, float shade = 0);
/// A rope that hangs between two points.
void slackRope(Layer& layer, Vec2 from, Vec2 to, float sag);
/// A round tower of brick, down to the ground, with slits and battlements.
void roundTower(Layer& layer, Vec2 top, float half);
/// A hooded keeper, who holds out a cold lantern. It is placed by its feet, never turned, and 62 pixels tall.
void keeperStatue(Layer& layer, const Placing& place);
void hangingChain(Layer& layer, Vec2 top, float length);
/// A straight bar.
void strut(Layer& layer, Vec2 from, Vec2 to, float halfWidth, Shade tone = 0.F);

void spire(Layer& layer, Vec2 tip, float half, float height);
/// An onion dome and its finial, standing on `base`.
void dome(Layer& layer, Vec2 base, float radius);
/// A shrine of roofs that sweep up at their ends, each smaller than the one below.
void pagoda(Layer& layer, Vec2 foot, float roofs, float tier);
/// Flags in the first four accents.
void flagLine(Layer& layer, Vec2 from, Vec2 to, float sag);
/// A toothed wheel, `turned` of the way from one spoke to the next. It has three teeth to a spoke.
[[nodiscard]] Shade cog(float x, float y, float radius, float spokes, float turned);
/// An open girder with a zigzag web.
void truss(Layer& layer, Vec2 from, Vec2 to, float half);

}  // namespace echoes::gfx::design
