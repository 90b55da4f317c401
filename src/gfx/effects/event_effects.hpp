#pragma once

#include "gfx/effects/particles.hpp"
#include "gfx/view/world_canvas.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// What each event looks like: sparks, dust, rings, a glow and a shake.
class EventEffects {
 public:
  /// The level must outlive it.
  explicit EventEffects(const world::Level& level) : level_(&level) {}

  /// One step forward. Without `flashes` nothing glows.
  void advance(const world::World& world, const world::Events& events, bool flashes);
  void runBackward();
  /// The spirit has just appeared here.
  void markRespawn(Vec2 feet);
  void clear();

  [[nodiscard]] const Particles& particles() const { return particles_; }
  [[nodiscard]] Pixel shake() const;

 private:
  /// Particles thrown out from one place.
  struct Spray {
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

  void mark(const world::Event& event, const world::World& world);
  void markCast(const world::Event& event, const world::World& world);
  void markDoor(const world::Event& event);
  void markDeath(Vec2 heart);
  void markCrumble(world::Cell cell);
  void markPrize(Vec2 at, const Ramp& ramp, int radius);

  void spray(const Particle& like, const Spray& how);
  void ring(Vec2 at, const Ramp& ramp, int radius, int delay = 0);
  void glow(Vec2 at, const Ramp& ramp, int radius, int life = 24);
  [[nodiscard]] float nextRandom();

  const world::Level* level_;
  Particles particles_;
  int draws_ = 0;
  /// The steps left of each.
  int shaking_ = 0;
  int glowBarred_ = 0;
};

/// The floor of the nearest goal, in pixels.
[[nodiscard]] Vec2 goalNear(const world::Level& level, world::Point feet);

/// Time running back: the colour drains to blue, and streaks and a clock's hand sweep the wrong way.
/// `strength` is 0..1, and `heart` is the middle of the spirit.
void drawRewindWash(const WorldCanvas& canvas, Pixel heart, float strength);

}  // namespace echoes::gfx
