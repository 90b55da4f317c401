#pragma once

#include <memory>
#include <optional>
#include <span>

#include "sound/samples.hpp"
#include "sound/sound_slots.hpp"

namespace echoes::sound {

class MusicStream;

/// Where an effect is heard from.
struct Placement {
  float pan = 0;      ///< -1 at the screen's left edge to 1 at its right; clamped
  float gain = 1;     ///< 1 is the effect's designed level; clamped to 0 to 2
  bool echo = false;  ///< made by an echo: a fainter, duller, more distant copy
};

/// Slider positions from 0 to 1. The mixer applies the curve that makes them sound even.
struct Volumes {
  float master = 1;
  float music = 1;
  float effects = 1;
  float ambience = 1;  ///< a share of the effects' volume
};

/// All of the game's sound. One thread (the game's) gives the commands, and one (the device's, or the same)
/// calls `fill`. The same calls give the same samples.
class Mixer {
 public:
  /// Synthesises every effect. Starts with no music and no ambience.
  Mixer();
  ~Mixer();
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;

  /// With no device calling `fill`, effects are dropped once a few dozen are waiting.
  void play(Effect effect, Placement placement = {});

  // These are states, cheap to set every frame.

  /// Crossfades to a piece, or to silence. Choosing the one that is playing changes nothing.
  void setMusic(std::optional<Music> piece);
  /// The same for the sound of the place.
  void setAmbience(std::optional<Ambience> ambience);
  /// Each live echo, up to two, adds a voice that repeats the tune three seconds later.
  void setEchoes(int alive);
  /// The music is heard backwards.
  void setRewinding(bool rewinding);
  /// The music carries on, muffled. Effects stay clear, for the menu.
  void setPaused(bool paused);
  /// Everything is heard as if through a wall.
  void setMuffled(bool muffled);
  void setVolumes(Volumes volumes);

  /// Overrides a slot, even while it plays. Samples are kept as 16 bits.
  void replace(Effect effect, std::span<const float> samples);
  /// The piece is silent while its stream is dry, and built in again once that has ended.
  void replace(Music piece, std::shared_ptr<MusicStream> stream);
  void replace(Ambience ambience, std::shared_ptr<MusicStream> stream);
  /// Goes back to the built-in sound.
  void restore(Effect effect);
  void restore(Music piece);
  void restore(Ambience ambience);

  /// Overwrites `out`, of any length, with the next samples. Never allocates, locks or waits.
  void fill(std::span<float> out);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace echoes::sound
