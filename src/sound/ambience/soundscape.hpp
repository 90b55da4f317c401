#pragma once

#include <array>
#include <vector>

#include "sound/ambience/ambiences.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {

/// What goes straight to the ear, and what goes to the hall's reverb.
struct HallBlock {
  Block dry;
  Block sent;
};

/// Plays an ambience's design. All its timing is drawn at random, so it has no loop.
class Soundscape {
 public:
  explicit Soundscape(Ambience ambience);

  /// `tonic` is the pitch of the key that is playing.
  [[nodiscard]] HallBlock next(int tonic);

 private:
  /// Glides from one random value to the next, between -1 and 1.
  class Wander {
   public:
    /// Moves on one block. A glide takes about `seconds`.
    [[nodiscard]] float next(float seconds, NoiseSource& random);

   private:
    float from_ = 0;
    float to_ = 0;
    float share_ = 1;
    float pace_ = 0;
  };

  struct PlayingBed {
    Bed bed;
    Wander swell;
    Wander side;
    std::array<BandPass, kChannels> bands;
    LowPass tone;
    Frame gains;
  };

  struct Caller {
    const Call* call = nullptr;
    Pcm16 pcm;
    /// In blocks.
    int wait = 0;
    /// Of the run that it is in, which keeps one place.
    int left = 0;
    Frame gains;
    float semitones = 0;
  };

  struct PlayingCall {
    const Caller* caller = nullptr;  ///< null when free
    double at = 0;                   ///< frames
    double speed = 1;
    Frame gains;
  };

  void addBed(PlayingBed& playing, Block& block);
  void startCall(Caller& caller, int tonic);
  /// About so many seconds, in blocks. `spread` is the share by which it may be out.
  [[nodiscard]] int blocksAbout(float seconds, float spread);

  NoiseSource random_;
  std::vector<PlayingBed> beds_;
  std::vector<Caller> callers_;
  std::array<PlayingCall, 6> calls_;
};

}  // namespace echoes::sound
