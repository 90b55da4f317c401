#pragma once

#include "gfx/effects/emitter.hpp"
#include "gfx/view/world_canvas.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

struct Moment;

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

  [[nodiscard]] const Particles& particles() const { return emitter_.particles(); }
  [[nodiscard]] Pixel shake() const;

 private:
  void mark(const world::Event& event, const Moment& moment);
  void markCast(const world::Event& event, const world::World& world);
  void markFade(const world::Event& event);
  void markDoor(const world::Event& event);
  void markDeath(Vec2 heart);
  void markCrumble(world::Cell cell);
  void markPrize(Vec2 at, const Ramp& ramp, int radius);

  const world::Level* level_;
  Emitter emitter_;
  /// That of the world seen last.
  world::Steps clock_ = 0;
  /// The steps left.
  int shaking_ = 0;
};

/// The floor of the nearest goal, in pixels.
[[nodiscard]] Vec2 goalNear(const world::Level& level, world::Point feet);

/// Time running back: the colour drains to blue, and streaks and a clock's hand sweep the wrong way.
/// `strength` is 0..1, and `heart` is the middle of the spirit.
void drawRewindWash(const WorldCanvas& canvas, Pixel heart, float strength);

}  // namespace echoes::gfx
