#include "platform/page/pads.hpp"

#include "platform/page/bridge.hpp"

namespace echoes::platform::page {

void notePadInUse() { call("notePadInUse"); }

bool canRumble() { return !kInBrowser || !call("canRumble").empty(); }

void rumble(float strength, std::chrono::milliseconds length) {
  call("rumble", std::to_string(strength) + " " + std::to_string(length.count()));
}

}  // namespace echoes::platform::page
