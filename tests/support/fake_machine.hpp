#pragma once

#include <utility>

#include "platform/machine.hpp"

namespace echoes::testing_support {

/// A machine with no window. A test sets its clock and events, and reads what the game asked of it.
class FakeMachine final : public platform::Machine {
 public:
  platform::Duration time{};
  std::vector<platform::Event> events;
  /// The parts of a `platform::Screen`.
  platform::Size window{960, 540};
  double density = 1;
  platform::Insets insets;
  bool handheld = false;
  platform::Viewport viewport;
  platform::DisplayMode display;
  bool minimised = false;
  std::optional<platform::TypedField> typedField;
  bool pointerShown = true;
  std::string title;
  std::string copied;
  /// The strength of each rumble.
  std::vector<float> rumbles;

  void press(platform::Scancode key) { events.emplace_back(platform::KeyEvent{key, true}); }
  void release(platform::Scancode key) { events.emplace_back(platform::KeyEvent{key, false}); }
  void tap(platform::Scancode key) {
    press(key);
    release(key);
  }

  [[nodiscard]] platform::Duration now() const override { return time; }
  std::vector<platform::Event> takeEvents() override { return std::exchange(events, {}); }
  void rest(platform::Duration /*frameStart*/) override {}

  SDL_Renderer* renderer() override { return nullptr; }
  [[nodiscard]] platform::Screen screen() const override { return {window, density, insets, handheld}; }
  [[nodiscard]] bool hidden() const override { return minimised; }
  void setDisplay(platform::DisplayMode mode) override { display = mode; }
  void setViewport(platform::Viewport shown) override { viewport = shown; }
  void setTitle(std::string_view subject) override { title = subject; }
  void setIcon(const platform::Pixels& /*icon*/) override {}
  void showPointer(bool shown) override { pointerShown = shown; }

  [[nodiscard]] std::string labelOf(platform::Scancode key) const override { return plainLabelOf(key); }
  void showTypedField(std::optional<platform::TypedField> field) override { typedField = std::move(field); }
  std::vector<std::string> systemLanguages;
  [[nodiscard]] std::vector<std::string> languages() const override { return systemLanguages; }
  [[nodiscard]] std::string clipboard() const override { return copied; }
  void setClipboard(std::string_view text) override { copied = text; }
  void rumble(float strength, platform::Duration /*length*/) override { rumbles.push_back(strength); }
};

}  // namespace echoes::testing_support
