#include "platform/page/display.hpp"

#include "platform/page/bridge.hpp"

namespace echoes::platform::page {

bool canFullscreen() { return !kInBrowser || !call("canFullscreen").empty(); }

void setFullscreen(bool on) { call("setFullscreen", on ? "true" : "false"); }

std::optional<bool> fullscreen() {
  const std::string state = call("fullscreenState");
  return state == "changing" ? std::nullopt : std::optional(state == "on");
}

ContextState takeContextState() {
  const std::string state = call("takeContextState");
  if (state == "lost") return ContextState::Lost;
  return state == "restored" ? ContextState::Restored : ContextState::Whole;
}

}  // namespace echoes::platform::page
