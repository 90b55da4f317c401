#include "platform/page/sound.hpp"

#include "platform/page/bridge.hpp"

namespace echoes::platform::page {

void watchSound() { call("watchSound"); }

SoundState soundState() {
  const std::string state = call("soundState");
  if (state == "closed") return SoundState::Closed;
  return state.empty() || state == "running" ? SoundState::Playing : SoundState::Held;
}

void wakeSound() { call("wakeSound"); }

bool takeSoundRefusal() { return !call("takeSoundRefusal").empty(); }

void setPlaysMusic(bool plays) { call("setAudioSession", plays ? "playback" : "ambient"); }

}  // namespace echoes::platform::page
