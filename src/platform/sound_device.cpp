#include "platform/sound_device.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "platform/page/sound.hpp"

namespace echoes::platform {
namespace {

constexpr int kSpeakers = 2;
#ifdef __EMSCRIPTEN__
/// A browser fills the buffer between frames, so it must outlast a slow one.
constexpr Uint16 kBufferFrames = 2048;
#else
constexpr Uint16 kBufferFrames = 512;
#endif
/// Each try can stall a frame, so they grow rarer on a machine that has no sound at all.
constexpr Duration kFirstRetry = std::chrono::seconds(1);
constexpr Duration kRarestRetry = std::chrono::seconds(32);

}  // namespace

SoundDevice::SoundDevice(int rate, Source source) : rate_(rate), source_(std::move(source)) { open(); }

void SoundDevice::update(Duration elapsed) {
  const page::SoundState state = page::soundState();
  if (state == page::SoundState::Closed || SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) close();
  if (audible() && state == page::SoundState::Playing) return;
  std::vector<float> unheard(
      kSpeakers * static_cast<std::size_t>(std::clamp(elapsed, Duration::zero(), Pacer::kLongestFrame) *
                                           rate_ / std::chrono::seconds(1)));
  if (!unheard.empty()) pull(unheard);
  if (audible()) return;
  untilRetry_ -= elapsed;
  if (untilRetry_ <= Duration::zero()) open();
}

void SoundDevice::open() {
  if (!audio_ || !audio_->running()) audio_.emplace(SDL_INIT_AUDIO);
  SDL_AudioSpec wanted{};
  wanted.freq = rate_;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = kSpeakers;
  wanted.samples = kBufferFrames;
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* buffer, int bytes) {
    static_cast<SoundDevice*>(self)->pull({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
  };
  // With no device listed a try is sure to fail, and ALSA would fill the terminal with complaints.
  if (audio_->running() && SDL_GetNumAudioDevices(0) != 0) {
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  }
  if (audible()) {
    SDL_PauseAudioDevice(device_, 0);
    page::watchSound();
  }
  retryDelay_ = audible() ? kFirstRetry : std::clamp(retryDelay_ * 2, kFirstRetry, kRarestRetry);
  untilRetry_ = retryDelay_;
}

void SoundDevice::close() {
  if (audible()) SDL_CloseAudioDevice(std::exchange(device_, 0));
}

void SoundDevice::pull(std::span<float> samples) {
  std::ranges::fill(samples, 0.0F);
  const auto held = hold();
  source_(samples);
}

}  // namespace echoes::platform
