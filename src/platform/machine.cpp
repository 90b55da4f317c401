#include "platform/machine.hpp"

#include <SDL.h>

#include "platform/input/keyboard.hpp"
#include "platform/input/pads.hpp"
#include "platform/window/event_pump.hpp"
#include "platform/window/page.hpp"
#include "platform/window/window.hpp"

namespace echoes::platform {
namespace {

class SdlMachine final : public Machine {
 public:
  explicit SdlMachine(DisplayMode mode) : window_(mode) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_StopTextInput();
    page::claimKeys({});
  }

  [[nodiscard]] Duration now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
  std::vector<Event> takeEvents() override { return pump_.take(window_, pads_); }
  void rest([[maybe_unused]] Duration frameStart) override {
#ifndef __EMSCRIPTEN__
    const Duration pause = restAfterFrame(now() - frameStart, window_.refreshRate(), hidden());
    if (pause == Duration::zero()) return;
    SDL_Delay(static_cast<Uint32>(std::chrono::round<std::chrono::milliseconds>(pause).count()));
#endif
  }

  SDL_Renderer* renderer() override { return window_.renderer(); }
  [[nodiscard]] Viewport viewport() const override { return window_.viewport(); }
  [[nodiscard]] Size pixelSize() const override { return window_.pixelSize(); }
  [[nodiscard]] bool hidden() const override { return window_.hidden(); }
  void setDisplay(DisplayMode mode) override { window_.setDisplay(mode); }
  void setCanvasSize(Size canvas) override { window_.setCanvasSize(canvas); }
  void setTitle(std::string_view subject) override { window_.setTitle(subject); }
  void setIcon(const Pixels& icon) override { window_.setIcon(icon); }
  void showPointer(bool shown) override { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

  [[nodiscard]] std::string labelOf(Scancode key) const override {
    return labelOnLayout(key, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key)));
  }
  void setTextInput(bool on) override {
    if (on == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    page::setTyping(on);
    if (on) {
      SDL_StartTextInput();
    } else {
      SDL_StopTextInput();
    }
  }
  [[nodiscard]] std::string clipboard() const override {
    if (page::kInBrowser) return page::clipboard();
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
  }
  void setClipboard(std::string_view text) override {
    page::setClipboard(text);
    SDL_SetClipboardText(std::string(text).c_str());
  }

  void rumble(float strength, Duration length) override { pads_.rumble(strength, length); }

 private:
  Window window_;
  Pads pads_;
  EventPump pump_;
};

}  // namespace

std::unique_ptr<Machine> openMachine(DisplayMode mode) { return std::make_unique<SdlMachine>(mode); }

}  // namespace echoes::platform
