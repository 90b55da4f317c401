#pragma once

#include "game/context.hpp"

/// What each event sounds and feels like. What it looks like is the business of `gfx::WorldView`.
namespace echoes::game {

/// Plays the sounds of the step that led to `world`: its events, and the footfalls of the player and of
/// each echo. `visible` is the part of the map on screen, in pixels.
void soundStep(sound::Mixer& mixer, gfx::Rect visible, const world::World& world,
               const world::Events& events);

/// Shakes the pad for the strongest of the events, if the settings allow.
void rumbleFor(const Context& context, const world::Events& events);

}  // namespace echoes::game
