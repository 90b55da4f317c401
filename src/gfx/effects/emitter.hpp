#pragma once

#include "gfx/effects/particles.hpp"

namespace echoes::gfx {

inline constexpr Vec2 kFeetToHeart{0, -6};

/// `between`, but `rise` pixels higher in the middle.
[[nodiscard]] constexpr Vec2 archBetween(Vec2 from, Vec2 to, float rise, float share) {
  return between(from, to, share) - Vec2{0, 4 * share * (1 - share) * rise};
}

/// Particles thrown out from one place.
struct Spray {
  static constexpr float kUpward = .75F;

  int count;
  /// The most, in pixels a step.
  float speed;
  /// The direction in turns, clockwise from the right, and the share of a turn that it spreads over.
  float heading = 0;
  float spread = 1;
  /// Half the size of the box that they start in.
  Vec2 scatter;
  /// All as fast as each other and evenly spaced, as in a ring.
  bool even = false;
};

/// The shapes that moments are made of. Every ramp given to it must outlive its particles.
class Emitter {
 public:
  /// One step forward. Without `flashes` nothing glows.
  void advance(bool flashes);

  void spray(const Particle& like, const Spray& how);
  /// A negative radius closes.
  void ring(Vec2 at, const Ramp& ramp, int radius, int delay = 0);
  /// Rationed: one that comes too soon after the last is left out.
  void glow(Vec2 at, const Ramp& ramp, int radius, int life = 24);
  /// Glints that light up in turn along `archBetween`.
  void streak(Vec2 from, Vec2 to, const Ramp& ramp, float rise = 0);
  /// In [0, 1), and the same in every run.
  [[nodiscard]] float nextRandom();

  [[nodiscard]] Particles& particles() { return particles_; }
  [[nodiscard]] const Particles& particles() const { return particles_; }

 private:
  Particles particles_;
  int draws_ = 0;
  /// The steps left.
  int glowBarred_ = 0;
};

}  // namespace echoes::gfx
