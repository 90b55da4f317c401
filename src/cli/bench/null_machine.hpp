#pragma once

#include <utility>

#include "platform/machine.hpp"

namespace echoes::cli {

/// No window and no pad. Its clock and its events are whatever it is told.
class NullMachine final : public platform::Machine {
 public:
  void pass(platform::Duration time) { now_ += time; }
  void post(platform::Event event) { events_.push_back(std::move(event)); }

  [[nodiscard]] platform::Duration now() const override { return now_; }
  std::vector<platform::Event> takeEvents() override { return std::exchange(events_, {}); }
  void rest(platform::Duration /*frameStart*/) override {}
  SDL_Renderer* renderer() override { return nullptr; }
  [[nodiscard]] platform::Viewport viewport() const override { return {}; }
  [[nodiscard]] platform::Size pixelSize() const override { return platform::kCanvasSize; }
  [[nodiscard]] bool hidden() const override { return false; }
  void setDisplay(platform::DisplayMode /*mode*/) override {}
  void setCanvasSize(platform::Size /*canvas*/) override {}
  void setTitle(std::string_view /*subject*/) override {}
  void setIcon(const platform::Pixels& /*icon*/) override {}
  void showPointer(bool /*shown*/) override {}
  [[nodiscard]] std::string labelOf(platform::Scancode key) const override { return plainLabelOf(key); }
  void setTextInput(bool /*on*/) override {}
  [[nodiscard]] std::string clipboard() const override { return {}; }
  void setClipboard(std::string_view /*text*/) override {}
  void rumble(float /*strength*/, platform::Duration /*length*/) override {}

 private:
  platform::Duration now_{};
  std::vector<platform::Event> events_;
};

}  // namespace echoes::cli
