#include "sound/mixer.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <utility>

#include "sound/mixing/ambience_bus.hpp"
#include "sound/mixing/effect_bus.hpp"
#include "sound/mixing/music_bus.hpp"
#include "sound/synth/signal.hpp"

namespace echoes::sound {
namespace {

/// Carries values from one thread to one other, with no lock.
template <typename Value, std::size_t Capacity>
class Queue {
  static_assert((Capacity & (Capacity - 1)) == 0, "the counts must wrap round in step with the ring");

 public:
  /// Drops the value if the queue is full.
  void push(const Value& value) {
    if (pushed_ - popped_ == Capacity) return;
    values_[pushed_ % Capacity] = value;
    ++pushed_;
  }

  [[nodiscard]] std::optional<Value> pop() {
    if (popped_ == pushed_) return std::nullopt;
    const Value value = values_[popped_ % Capacity];
    ++popped_;
    return value;
  }

 private:
  std::array<Value, Capacity> values_{};
  std::atomic<std::size_t> pushed_ = 0;
  std::atomic<std::size_t> popped_ = 0;
};

/// Turns a pile-up down smoothly before it can clip. It looks one block ahead, and so is one block late.
class Limiter {
 public:
  static constexpr float kCeiling = 0.94F;

  [[nodiscard]] Block operator()(const Block& coming) {
    float peak = kCeiling;
    for (const Frame frame : coming) peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    const float allowed = kCeiling / peak;
    const float target = std::min({allowed, std::exchange(allowed_, allowed), gain_ + kRecovery});
    Block block = std::exchange(held_, coming);
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      block[frame] = block[frame] * (gain_ + (target - gain_) * static_cast<float>(frame) / kBlockFrames);
    }
    gain_ = target;
    return block;
  }

 private:
  static constexpr float kRecovery = 1.5F / kBlocksPerSecond;

  Block held_;
  float allowed_ = 1;  ///< the most gain that `held_` can take
  float gain_ = 1;
};

}  // namespace

namespace {

struct MixerCommand {
  Effect effect = Effect::Jump;
  Placement placement;
};

/// One value that is not a number would ring in the reverb for ever.
float bounded(float value, float least, float most) {
  return std::isnan(value) ? 0 : std::clamp(value, least, most);
}

/// Half way is 12 dB down, which is heard as about half as loud.
float gainOfSlider(float position) {
  const float within = bounded(position, 0, 1);
  return within * within;
}

}  // namespace

struct Mixer::Parts {
  // Written by the game's thread.
  Queue<MixerCommand, 64> commands;
  SampleOverrides overrides;
  std::atomic<Music> piece = Music::Title;
  std::atomic<bool> silent = true;
  std::atomic<Ambience> place = kAmbiences.front();
  std::atomic<bool> nowhere = true;
  std::atomic<int> echoes = 0;
  std::atomic<bool> rewinding = false;
  std::atomic<bool> paused = false;
  std::atomic<bool> muffled = false;
  std::atomic<float> musicGain = 1;
  std::atomic<float> effectsGain = 1;
  std::atomic<float> ambienceGain = 1;

  // The device's own.
  EffectBus effects{overrides};
  MusicBus music{overrides};
  AmbienceBus ambience{overrides};
  Muffler muffler{900, 0.85F};
  SmoothedValue musicFader{0.03F};
  SmoothedValue effectsFader{0.002F};
  Limiter limiter;
  Block block;
  int samplesUsed = kBlockFrames * kChannels;

  void mixBlock() {
    const MusicState state{silent ? std::nullopt : std::optional(piece.load()), echoes, rewinding, paused};
    const Block played = music.next(state);
    while (const auto command = commands.pop())
      effects.start(command->effect, command->placement, music.tonic());
    const HallBlock around =
        ambience.next(nowhere ? std::nullopt : std::optional(place.load()), ambienceGain, music.tonic());
    Block mix = effects.next(around.dry, around.sent);
    const float musicTarget = musicGain;
    const float effectsTarget = effectsGain;
    // Some treble stays, since a warning or a far door is still news.
    const float muffling = muffled ? 0.75F : 0;
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      mix[frame] = muffler(
          mix[frame] * effectsFader.toward(effectsTarget) + played[frame] * musicFader.toward(musicTarget),
          muffling);
    }
    block = limiter(mix);
    samplesUsed = 0;
  }
};

Mixer::Mixer() : parts_(std::make_unique<Parts>()) {}
Mixer::~Mixer() = default;

void Mixer::play(Effect effect, Placement placement) {
  parts_->commands.push(
      {effect, {bounded(placement.pan, -1, 1), bounded(placement.gain, 0, 2), placement.echo}});
}

void Mixer::setMusic(std::optional<Music> piece) {
  if (piece) parts_->piece = *piece;
  parts_->silent = !piece;
}

void Mixer::setAmbience(std::optional<Ambience> ambience) {
  if (ambience) parts_->place = *ambience;
  parts_->nowhere = !ambience;
}

void Mixer::setEchoes(int alive) { parts_->echoes = alive; }
void Mixer::setRewinding(bool rewinding) { parts_->rewinding = rewinding; }
void Mixer::setPaused(bool paused) { parts_->paused = paused; }
void Mixer::setMuffled(bool muffled) { parts_->muffled = muffled; }

void Mixer::setVolumes(Volumes volumes) {
  parts_->musicGain = gainOfSlider(volumes.master) * gainOfSlider(volumes.music);
  parts_->effectsGain = gainOfSlider(volumes.master) * gainOfSlider(volumes.effects);
  parts_->ambienceGain = parts_->effectsGain > 0 ? gainOfSlider(volumes.ambience) : 0;
}

void Mixer::replace(Effect effect, std::span<const float> samples) {
  Pcm16 pcm = toPcm16(samples);
  // An exported effect is still the built-in one, and goes on following the key.
  const bool exported = pcm == parts_->effects.builtIn(effect);
  parts_->overrides.set(effect, exported ? nullptr : std::make_shared<const Pcm16>(std::move(pcm)));
}

void Mixer::replace(Music piece, std::shared_ptr<MusicStream> stream) {
  parts_->overrides.set(piece, std::move(stream));
}
void Mixer::replace(Ambience ambience, std::shared_ptr<MusicStream> stream) {
  parts_->overrides.set(ambience, std::move(stream));
}
void Mixer::restore(Effect effect) { parts_->overrides.set(effect, nullptr); }
void Mixer::restore(Music piece) { parts_->overrides.set(piece, nullptr); }
void Mixer::restore(Ambience ambience) { parts_->overrides.set(ambience, nullptr); }

void Mixer::fill(std::span<float> out) {
  Parts& parts = *parts_;
  parts.overrides.beginReading();
  for (float& sample : out) {
    if (parts.samplesUsed == kBlockFrames * kChannels) parts.mixBlock();
    const Frame frame = parts.block[parts.samplesUsed / kChannels];
    sample = parts.samplesUsed++ % kChannels == 0 ? frame.left : frame.right;
  }
  parts.overrides.endReading();
}

}  // namespace echoes::sound
