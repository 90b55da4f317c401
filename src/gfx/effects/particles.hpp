#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gfx/paint/ramp.hpp"
#include "gfx/view/lightmap.hpp"

namespace echoes::gfx {

/// Its place depends only on its age, so it can be drawn between steps, and can run backward.
struct Particle {
  enum class Kind : std::uint8_t {
    /// A bright point with a tail, which cools down its ramp.
    Spark,
    /// A cross that shrinks.
    Glint,
    /// A soft blob.
    Dust,
    /// A quarter of a crumble stone: `size` is four times its variant, plus which quarter.
    Shard,
    /// A circle that grows to a radius of `size`, or closes from it if that is negative.
    Ring,
    /// A light with a radius of `size`.
    Glow,
    /// The first `size` frames of `slot`, in turn.
    Picture,
  };

  Kind kind = Kind::Spark;
  Vec2 from;
  /// In pixels a step, at first.
  Vec2 speed;
  /// The share of its speed that it keeps each step, below 1.
  float drag = .9F;
  float gravity = 0;
  int life = 20;
  int size = 1;
  const Ramp* ramp = &palette::kAmber;
  std::string_view slot;
  /// It waits while this is negative.
  int age = 0;

  [[nodiscard]] Vec2 placeAt(float time) const;
};

class Particles {
 public:
  static constexpr std::size_t kCapacity = 400;

  /// When full, the newcomer is dropped.
  void add(const Particle& particle);
  /// A negative number of steps runs them back into their sources.
  void advance(int steps);
  void clear() { particles_.clear(); }
  [[nodiscard]] std::size_t size() const { return particles_.size(); }

  void addLights(std::vector<Light>& lights) const;
  void draw(const WorldCanvas& canvas, float fraction) const;

 private:
  std::vector<Particle> particles_;
};

}  // namespace echoes::gfx
