#pragma once

#include <vector>

#include "game/context.hpp"

/// What each step sounds and feels like. What it looks like is the business of `gfx::WorldView`.
namespace echoes::game {

/// A sound that a step calls for.
struct SoundCue {
  Effect effect = Effect::Jump;
  world::Point at;
  /// 1 is its usual strength.
  float force = 1;
  /// It is an echo's footfall.
  bool echo = false;
  /// It shakes the pad too, if its effect ever does.
  bool felt = true;
};

/// Those of the step that led to `world`: its events, and what only the world shows, such as footfalls.
[[nodiscard]] std::vector<SoundCue> cuesOfStep(const world::Level& level, const world::World& world,
                                               const world::Events& events);

/// `visible` is the part of the map on screen, in pixels.
void playCues(sound::Mixer& mixer, gfx::Rect visible, const std::vector<SoundCue>& cues);
/// Shakes the pad for the strongest, if the settings allow.
void rumbleFor(const Context& context, const std::vector<SoundCue>& cues);

/// Whether the spirit is somewhere that dulls all that it hears.
[[nodiscard]] inline bool hearsMuffled(const world::World& world) { return world.player.inMist; }

}  // namespace echoes::game
