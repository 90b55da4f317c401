#include "sound/mixing/effect_bus.hpp"

#include <algorithm>
#include <cmath>

namespace echoes::sound {

namespace {

/// Even the screen's edge is heard in both ears.
constexpr float kWidestPan = 0.7F;
constexpr float kEchoGain = 0.42F;
constexpr float kEchoHertz = 1900;
/// An effect that comes again within so many of its rests is fainter each time, down to a floor.
constexpr int kBurstRests = 4;
constexpr float kBurstStep = 0.75F;
constexpr float kFaintestInBurst = 0.4F;

}  // namespace

EffectBus::EffectBus(const SampleOverrides& overrides) : overrides_(overrides) {
  for (const Effect effect : kEffects) {
    const Recipe recipe = recipeOf(effect);
    builtIn_[indexOf(effect)] = bake(recipe);
    mixes_[indexOf(effect)] = recipe.mix;
  }
}

const Pcm16& EffectBus::samplesOf(Effect effect) const {
  const Pcm16* replaced = overrides_.of(effect);
  return replaced ? *replaced : builtIn(effect);
}

void EffectBus::start(Effect effect, Placement placement, int tonic) {
  const EffectMix mix = mixes_[indexOf(effect)];
  LastStart& last = lastStarts_[indexOf(effect)][placement.echo ? 1 : 0];
  const std::int64_t rest = blocksIn(mix.rest);
  if (blocks_ - last.block <= rest) return;
  const bool inBurst = blocks_ - last.block < kBurstRests * rest;
  last = {blocks_, inBurst ? std::max(last.gain * kBurstStep, kFaintestInBurst) : 1};

  const Pcm16& pcm = samplesOf(effect);
  float semitones = mix.detune * random_.swing();
  // Nothing says what key a player's own recording is in.
  if (mix.detune == 0 && &pcm == &builtIn(effect)) semitones = static_cast<float>(tonic - kEffectTonic);
  const float gain = placement.gain * last.gain * gainOf(random_.swing()) * (placement.echo ? kEchoGain : 1);

  Playing& oldest = *std::ranges::max_element(
      playing_, {}, [](const Playing& playing) { return playing.pcm ? playing.at : HUGE_VAL; });
  stop(oldest);
  oldest = {.effect = effect,
            .pcm = &pcm,
            .speed = ratioOf(semitones),
            .gains = panned(placement.pan * kWidestPan) * gain,
            .reverb = mix.reverb + (placement.echo ? 0.6F : 0),
            .tone = LowPass(placement.echo ? kEchoHertz : kRate)};
}

void EffectBus::stop(Playing& playing) {
  cutOff_.add(playing.last);
  playing.last = {};
  playing.pcm = nullptr;
}

void EffectBus::advance(Playing& playing, Block& dry, Block& sent) {
  const Pcm16& pcm = samplesOf(playing.effect);
  if (&pcm != playing.pcm || playing.at >= static_cast<double>(framesOf(pcm))) {
    stop(playing);
    return;
  }
  for (int frame = 0; frame < kBlockFrames; ++frame) {
    playing.last = playing.tone(frameBetween(pcm, playing.at)) * playing.gains;
    playing.at += playing.speed;
    dry[frame] += playing.last;
    sent[frame] += playing.last * playing.reverb;
  }
}

Block EffectBus::next(Block dry, Block sent) {
  ++blocks_;
  for (Playing& playing : playing_) {
    if (playing.pcm) advance(playing, dry, sent);
  }
  cutOff_.addTo(dry);
  reverb_.addTo(dry, sent, 0.8F);
  return dry;
}

}  // namespace echoes::sound
