#pragma once

#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::world {

/// Plays one sixtieth of a second. `events` is emptied, then told what happened. Never allocates.
void step(const Level& level, World& world, Keys keys, Events& events);

}  // namespace echoes::world
