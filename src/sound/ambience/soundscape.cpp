#include "sound/ambience/soundscape.hpp"

#include <algorithm>
#include <cstdint>

#include "sound/synth/playback.hpp"

namespace echoes::sound {
namespace {

/// The RMS of noise that has passed a bed's filters.
constexpr float kBedLevel = 0.45F;
/// With a recipe on the second, these give the tonic, the second and the fifth.
constexpr std::array kChimeSteps{-7, -2, 0, 5};

}  // namespace

float Soundscape::Wander::next(float seconds, NoiseSource& random) {
  if (share_ >= 1) {
    from_ = to_;
    to_ = random.swing();
    share_ = 0;
    pace_ = 1 / (seconds * (1 + 0.6F * random.swing()) * kBlocksPerSecond);
  }
  share_ += pace_;
  return from_ + (to_ - from_) * eased(share_);
}

Soundscape::Soundscape(Ambience ambience) : random_(static_cast<std::uint32_t>(indexOf(ambience)) + 2) {
  const AmbienceDesign& design = designOf(ambience);
  for (const Bed& bed : design.beds) beds_.push_back({.bed = bed, .tone = LowPass(1.5F * bed.hertz)});
  for (const Call& call : design.calls)
    callers_.push_back({&call, bake(call.recipe), blocksAbout(call.every / 2, 0.8F)});
}

int Soundscape::blocksAbout(float seconds, float spread) {
  return blocksIn(seconds * (1 + spread * random_.swing()));
}

void Soundscape::addBed(PlayingBed& playing, Block& block) {
  const Bed& bed = playing.bed;
  const float swell = playing.swell.next(bed.seconds, random_);
  playing.bands[0].tune(bed.hertz * ratioOf(swell * bed.bend), bed.sharpness);
  playing.bands[1].tune(bed.hertz * ratioOf(swell * bed.bend + 0.3F), bed.sharpness);
  const Frame gains = panned(0.5F * playing.side.next(2 * bed.seconds, random_)) *
                      (gainOf(bed.loudness + swell * bed.swell) / kBedLevel);
  const Frame slope = (gains - playing.gains) * (1.0F / kBlockFrames);
  for (Frame& frame : block) {
    const Frame noise = playing.tone({random_.swing(), random_.swing()});
    playing.gains += slope;
    frame += Frame{playing.bands[0](noise.left), playing.bands[1](noise.right)} * playing.gains;
  }
}

void Soundscape::startCall(Caller& caller, int tonic) {
  const Call& call = *caller.call;
  const float detune = call.recipe.mix.detune;
  if (caller.left == 0) {
    caller.left = 1 + random_.below(call.most);
    caller.gains = panned(0.8F * random_.swing());
    caller.gains = caller.gains * gainOf(4 * random_.swing() - 2);
    caller.semitones = detune * random_.swing();
  }
  caller.wait = --caller.left > 0 ? blocksAbout(call.gap, 0.3F) : blocksAbout(call.every, 0.8F);
  const float semitones =
      detune > 0 ? caller.semitones + detune / 4 * random_.swing()
                 : static_cast<float>(tonic - kEffectTonic + kChimeSteps[random_.below(kChimeSteps.size())]);
  auto* const free = std::ranges::find(calls_, static_cast<const Caller*>(nullptr), &PlayingCall::caller);
  if (free != calls_.end()) *free = {&caller, 0, ratioOf(semitones), caller.gains};
}

HallBlock Soundscape::next(int tonic) {
  HallBlock block;
  for (PlayingBed& bed : beds_) addBed(bed, block.dry);
  for (Caller& caller : callers_) {
    if (--caller.wait <= 0) startCall(caller, tonic);
  }
  for (PlayingCall& playing : calls_) {
    if (playing.caller == nullptr) continue;
    const Pcm16& pcm = playing.caller->pcm;
    const float reverb = playing.caller->call->recipe.mix.reverb;
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      const Frame heard = frameBetween(pcm, playing.at) * playing.gains;
      playing.at += playing.speed;
      block.dry[frame] += heard;
      block.sent[frame] += heard * reverb;
    }
    if (playing.at >= static_cast<double>(framesOf(pcm))) playing.caller = nullptr;
  }
  return block;
}

}  // namespace echoes::sound
