#include "platform/machine.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "base/printable.hpp"
#include "platform/input/keys_and_mouse.hpp"
#include "platform/input/pads.hpp"
#include "platform/input/text_input.hpp"
#include "platform/page/bridge.hpp"
#include "platform/page/bytes.hpp"
#include "platform/page/clipboard.hpp"
#include "platform/page/display.hpp"
#include "platform/page/keyboard.hpp"
#include "platform/page/screen.hpp"
#include "platform/page/sound.hpp"
#include "platform/page/text_field.hpp"
#include "platform/quit/quit_signals.hpp"

namespace echoes::platform {
namespace {

using page::kInBrowser;
using Window = std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)>;

[[noreturn]] void failToOpen(const std::string& cause) {
  throw std::runtime_error("cannot open a window: " + cause);
}

/// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool fellBackToNoDisplay() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  const char* asked = SDL_GetHint(SDL_HINT_VIDEODRIVER);
  return (driver == "offscreen" || driver == "dummy") && (asked == nullptr || *asked == '\0');
}

Size windowSizeFor(int scale, int display) {
  SDL_Rect room{};
  if (SDL_GetDisplayUsableBounds(display, &room) == 0) {
    scale = std::min({scale, room.w / kCanvasSize.width, room.h / kCanvasSize.height});
  }
  scale = std::max(scale, 1);
  return {kCanvasSize.width * scale, kCanvasSize.height * scale};
}

Window openWindow(const Subsystem& video, DisplayMode mode) {
  if (!video.running()) failToOpen(SDL_GetError());
  if (fellBackToNoDisplay()) failToOpen("there is no display");

  const Size size = windowSizeFor(mode.scale, 0);
  // So that a key reaches SDL before the window's own handlers, however often this is called.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "html");
  // The game draws what an input method is composing, however long, but not its list of words.
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (mode.fullscreen && !kInBrowser) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  Window window(SDL_CreateWindow("Echoes", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                 size.height, flags),
                &SDL_DestroyWindow);
  if (!window) failToOpen(SDL_GetError());
  return window;
}

std::optional<Event> windowEventOf(int change) {
  switch (change) {
    case SDL_WINDOWEVENT_CLOSE: return WindowEvent::CloseAsked;
    case SDL_WINDOWEVENT_FOCUS_LOST: return WindowEvent::FocusLost;
    case SDL_WINDOWEVENT_FOCUS_GAINED: return WindowEvent::FocusGained;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: return WindowEvent::Hidden;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED: return WindowEvent::Shown;
    case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowEvent::Resized;
    default: return std::nullopt;
  }
}

class SdlMachine final : public Machine {
 public:
  explicit SdlMachine(DisplayMode mode);

  [[nodiscard]] Duration now() const override { return std::chrono::steady_clock::now().time_since_epoch(); }
  std::vector<Event> takeEvents() override;
  void rest(Duration frameStart) override;

  SDL_Renderer* renderer() override { return renderer_.get(); }
  [[nodiscard]] Screen screen() const override {
    const Size pixels = pixelSize();
    return page::described({pixels, static_cast<double>(pixels.width) / std::max(1, pointSize().width)});
  }
  [[nodiscard]] bool hidden() const override {
    return contextLost_ ||
           (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
  }
  void setDisplay(DisplayMode mode) override;
  void setViewport(Viewport viewport) override { viewport_ = viewport; }
  void setTitle(std::string_view subject) override;
  void setIcon(const Pixels& icon) override;
  void showPointer(bool shown) override { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

  [[nodiscard]] std::string labelOf(Scancode key) const override { return labelOnLayout(key); }
  [[nodiscard]] std::vector<std::string> languages() const override { return systemLanguages(); }
  void showTypedField(std::optional<TypedField> field) override;
  [[nodiscard]] std::string clipboard() const override {
    if (kInBrowser) return page::clipboard();
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), &SDL_free);
    return text ? text.get() : "";
  }
  void setClipboard(std::string_view text) override {
    page::setClipboard(text);
    SDL_SetClipboardText(std::string(text).c_str());
  }

  void rumble(float strength, Duration length) override { pads_.rumble(strength, length); }

 private:
  void openRenderer();
  void followContext(std::vector<Event>& events);
  void followFullscreen(std::vector<Event>& events);
  [[nodiscard]] std::optional<Event> translate(const SDL_Event& event);
  [[nodiscard]] std::optional<Event> translateFinger(const SDL_TouchFingerEvent& event) const;
  [[nodiscard]] Size pixelSize() const {
    Size size;
    SDL_GetWindowSizeInPixels(window_.get(), &size.width, &size.height);
    return size;
  }
  [[nodiscard]] Size pointSize() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
  }

  Subsystem video_{SDL_INIT_VIDEO};
  Window window_;
  std::unique_ptr<SDL_Renderer, decltype(&SDL_DestroyRenderer)> renderer_{nullptr, &SDL_DestroyRenderer};
  DisplayMode mode_;
  /// The scale last given to the window, which a change made in fullscreen has yet to reach.
  int windowScale_;
  Viewport viewport_;
  Pads pads_;
  KeysAndMouse keysAndMouse_;
  TextInput textInput_;
  /// In the window's points.
  std::optional<TypedField> typedField_;
  bool contextLost_ = false;
};

SdlMachine::SdlMachine(DisplayMode mode)
    : window_(openWindow(video_, mode)), mode_(mode), windowScale_(mode.scale) {
  openRenderer();
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  textInput_.turn(false);
  page::claimKeys({});
}

void SdlMachine::openRenderer() {
  const Uint32 vsync = kInBrowser ? 0 : Uint32{SDL_RENDERER_PRESENTVSYNC};
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE | vsync));
  if (!renderer_) failToOpen(SDL_GetError());
  if (!kInBrowser) SDL_SetWindowMinimumSize(window_.get(), kCanvasSize.width, kCanvasSize.height);
}

std::vector<Event> SdlMachine::takeEvents() {
  std::vector<Event> events;
  followContext(events);
  if (typedField_) page::takeFieldEvents(events);
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    pads_.translate(event, events);
    textInput_.translate(event, events);
    if (std::optional<Event> plain = translate(event)) events.push_back(std::move(*plain));
  }
  keysAndMouse_.catchUp();
  followFullscreen(events);
  if (page::takeSoundRefusal()) events.emplace_back(WindowEvent::SoundRefused);
  if (quitSignalled()) events.emplace_back(WindowEvent::QuitOrdered);
  return events;
}

void SdlMachine::followContext(std::vector<Event>& events) {
  const page::ContextState state = page::takeContextState();
  if (state == page::ContextState::Lost && !contextLost_) events.emplace_back(WindowEvent::Hidden);
  contextLost_ = state == page::ContextState::Lost;
  if (state != page::ContextState::Restored) return;
  // Emscripten drops the canvas's handlers along with a context, so the window must be made again too.
  renderer_.reset();
  window_.reset();
  window_ = openWindow(video_, mode_);
  openRenderer();
  // A renderer with no vsync has set the frames to come as fast as they can.
  SDL_GL_SetSwapInterval(1);
  events.emplace_back(WindowEvent::RendererReplaced);
}

void SdlMachine::followFullscreen(std::vector<Event>& events) {
  const bool on = kInBrowser ? page::fullscreen().value_or(mode_.fullscreen)
                             : (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  if (std::exchange(mode_.fullscreen, on) == on) return;
  events.emplace_back(on ? WindowEvent::EnteredFullscreen : WindowEvent::LeftFullscreen);
}

std::optional<Event> SdlMachine::translate(const SDL_Event& event) {
  switch (event.type) {
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return translateFinger(event.tfinger);
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const std::unique_ptr<char, decltype(&SDL_free)> dropped(event.drop.file, &SDL_free);
      if (event.type == SDL_DROPTEXT) return std::nullopt;
      return FileDropEvent{std::filesystem::path(reinterpret_cast<const char8_t*>(dropped.get()))};
    }
    case SDL_WINDOWEVENT: return windowEventOf(event.window.event);
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: return WindowEvent::DeviceReset;
    case SDL_QUIT: return WindowEvent::QuitOrdered;
    default: return keysAndMouse_.translate(event, viewport_, pointSize(), pixelSize());
  }
}

std::optional<Event> SdlMachine::translateFinger(const SDL_TouchFingerEvent& event) const {
  // A trackpad reports its fingers too, but they move the mouse.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
  FingerPhase phase = event.type == SDL_FINGERDOWN ? FingerPhase::Down : FingerPhase::Move;
  if (event.type == SDL_FINGERUP)
    phase = page::wasCancelled(event.fingerId) ? FingerPhase::Cancel : FingerPhase::Up;
  const Size size = pixelSize();
  return FingerEvent{event.fingerId, phase,
                     viewport_.toCanvas(static_cast<int>(event.x * static_cast<float>(size.width)),
                                        static_cast<int>(event.y * static_cast<float>(size.height)))};
}

void SdlMachine::rest(Duration frameStart) {
  if (kInBrowser) return;
  SDL_DisplayMode display{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &display);
  const Duration pause = restAfterFrame(now() - frameStart, display.refresh_rate, hidden());
  if (pause == Duration::zero()) return;
  SDL_Delay(static_cast<Uint32>(std::chrono::round<std::chrono::milliseconds>(pause).count()));
}

void SdlMachine::setDisplay(DisplayMode mode) {
  if (mode.fullscreen != mode_.fullscreen) {
    page::setFullscreen(mode.fullscreen);
    if (!kInBrowser)
      SDL_SetWindowFullscreen(window_.get(), mode.fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0);
  }
  mode_ = mode;
  if (kInBrowser || mode.fullscreen || mode.scale == windowScale_) return;
  windowScale_ = mode.scale;
  const int display = std::max(0, SDL_GetWindowDisplayIndex(window_.get()));
  const Size size = windowSizeFor(mode.scale, display);
  const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
  SDL_RestoreWindow(window_.get());
  SDL_SetWindowSize(window_.get(), size.width, size.height);
  SDL_SetWindowPosition(window_.get(), centred, centred);
}

void SdlMachine::showTypedField(std::optional<TypedField> field) {
  if (field) {
    const auto inPoints = [density = screen().density](double pixels) {
      return static_cast<int>(std::lround(pixels / density));
    };
    const double scale = viewport_.scale();
    field->corner = {inPoints(viewport_.x + field->corner.x * scale),
                     inPoints(viewport_.y + field->corner.y * scale)};
    field->size = {inPoints(field->size.width * scale), inPoints(field->size.height * scale)};
  }
  if (std::exchange(typedField_, field) == field) return;
  page::showField(field);
  // In a browser the page's own field does the typing.
  if (!kInBrowser) textInput_.turn(field.has_value());
  if (!field) return;
  const SDL_Rect box{field->corner.x, field->corner.y, field->size.width, field->size.height};
  SDL_SetTextInputRect(&box);
}

void SdlMachine::setTitle(std::string_view subject) {
  const std::string title = subject.empty() ? "Echoes" : base::printable(subject) + " - Echoes";
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void SdlMachine::setIcon(const Pixels& icon) {
  std::vector<std::uint8_t> rgba = icon.rgba;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(rgba.data(), icon.width, icon.height, 32, icon.width * 4,
                                         SDL_PIXELFORMAT_RGBA32),
      &SDL_FreeSurface);
  if (surface) SDL_SetWindowIcon(window_.get(), surface.get());
}

}  // namespace

std::unique_ptr<Machine> openMachine(DisplayMode mode) { return std::make_unique<SdlMachine>(mode); }

std::vector<std::string> systemLanguages() {
  if (kInBrowser) return page::exchange("systemLanguages");
  std::vector<std::string> tags;
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), &SDL_free);
  for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr; ++each)
    tags.push_back(each->language + (each->country != nullptr ? "-" + std::string(each->country) : ""));
  return tags;
}

}  // namespace echoes::platform
