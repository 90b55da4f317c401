#pragma once

#include <utility>
#include <vector>

#include "gfx/paint/image.hpp"
#include "gfx/paint/ramp.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::gfx::design {

/// What a shape says of one pixel. A plain number is a shade.
struct Shade {
  enum class Kind : std::uint8_t {
    /// The shape is not here.
    Bare,
    /// A hole through the whole plane.
    Cut,
    /// Added to the plane's own value.
    Shade,
    /// A value of the haze ramp, however dark the plane is.
    Lit,
    /// A value of the accent ramp: glass, lamps, snow in the sun.
    Accent,
  };

  constexpr Shade() = default;
  constexpr Shade(float shade) : kind(Kind::Shade), value(shade) {}
  constexpr Shade(Kind ofKind, float ofValue) : kind(ofKind), value(ofValue) {}

  Kind kind = Kind::Bare;
  /// Tinged with the colour of the act's growth, or of its cloth.
  bool leafy = false;
  float value = 0;
};

inline constexpr Shade kBare;
inline constexpr Shade kCut{Shade::Kind::Cut, 0};
[[nodiscard]] constexpr Shade lit(float value) { return {Shade::Kind::Lit, value}; }
[[nodiscard]] constexpr Shade accent(float value) { return {Shade::Kind::Accent, value}; }

[[nodiscard]] constexpr Shade foliage(Shade tone) {
  tone.leafy = true;
  return tone;
}

/// The colours of a layer.
struct Paints {
  Ramp haze;
  Ramp accents;
  /// Only its hue counts: foliage is as light or dark as the haze would be.
  Colour leaves;
  /// How much of that hue foliage takes, 0..1.
  float leafiness = .38F;
};

/// How far a shape reaches from its origin, edges included.
struct Extent {
  float left;
  float top;
  float right;
  float bottom;
};

/// The glowing air that everything is seen through, in values of the haze ramp.
struct Air {
  Vec2 sun;
  /// Far from the sun, and how much is added at it.
  float dark;
  float glow;
  /// The pixels over which the glow falls to about a third.
  float reach;
  /// What things sink into towards the ground.
  float fog;
};

/// How a plane of shapes sits in the air.
struct Plane {
  /// Its share of the air's value: nearer planes are darker.
  float share;
  /// The height at which fog begins, and how much of the plane it hides 70 pixels lower, 0..1.
  float fogLine = 1000;
  float fogged = 1;
  /// How much the sides that face the sun catch it. Tops never do, so nothing looks fit to stand on.
  float rim = .2F;
};

/// Paints a layer of the backdrop from far to near: shapes go onto a plane, which then settles into the air.
class Layer {
 public:
  /// `area` is the part of the picture that the layer shows.
  Layer(Rect area, const Air& air);

  [[nodiscard]] const Air& air() const { return air_; }
  /// The whole area, for a shape whose origin is the picture's.
  [[nodiscard]] Extent everywhere() const;
  [[nodiscard]] Extent band(float top, float bottom) const;

  /// Asks `toneAt(x, y)` for each pixel of the extent, counted from `origin`.
  template <typename Shape>
  void paint(Vec2 origin, Extent extent, Shape toneAt) {
    const Pixel at = origin.rounded();
    const Rect box = claim(at, extent);
    for (int y = box.y; y < box.bottom(); ++y) {
      for (int x = box.x; x < box.right(); ++x) {
        const Shade tone = toneAt(toFloat(x - at.x), toFloat(y - at.y));
        if (tone.kind != Shade::Kind::Bare)
          plane_[indexOf(x, y)] = tone.kind == Shade::Kind::Cut ? kBare : tone;
      }
    }
  }

  /// Lays what was painted over the earlier planes, and starts a new one.
  void settle(const Plane& plane);
  /// Turns everything below `horizon` into rippled water that mirrors what is above, foreshortened by
  /// `squash`.
  void flood(int horizon, float squash);

  /// Clear wherever no plane was painted.
  [[nodiscard]] Image finish(const Paints& paints) const;

 private:
  [[nodiscard]] int indexOf(int x, int y) const { return (y - area_.y) * area_.width + x - area_.x; }
  [[nodiscard]] Rect claim(Pixel origin, Extent extent);
  [[nodiscard]] Shade settled(int x, int y, const Plane& plane) const;

  Rect area_;

  Air air_;
  std::vector<float> glow_;
  /// How far the fog's edge wanders up or down, on a grid coarser than the pixels.
  std::vector<float> drift_;
  std::vector<Shade> plane_;
  std::vector<Shade> picture_;
  /// The columns of each row that the plane may have paint on.
  std::vector<std::pair<int, int>> painted_;
};

}  // namespace echoes::gfx::design
