#pragma once

#include "gfx/effects/emitter.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// A step that has just been played, and what to show it with.
struct Moment {
  Emitter& emitter;
  const world::Level& level;
  const world::World& world;
  const world::Events& events;
};

// What the events of one kind of tile look like. Each is in the file of that tile's look.
void markShadow(const Moment& moment, const world::Event& event);
void markMist(const Moment& moment, const world::Event& event);
void markBlink(const Moment& moment, const world::Event& event);
void markFlame(const Moment& moment, const world::Event& event);
void markRift(const Moment& moment, const world::Event& event);

}  // namespace echoes::gfx
