#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "platform/input/event.hpp"
#include "platform/media/png.hpp"
#include "platform/pacing.hpp"
#include "platform/window/screen.hpp"

struct SDL_Renderer;

namespace echoes::platform {

struct DisplayMode {
  bool fullscreen = false;
  /// The window's size, in canvases. It is lowered to what the desktop has room for.
  int scale = 2;
  Scaling scaling = Scaling::Whole;

  bool operator==(const DisplayMode&) const = default;
};

/// The field that is being typed in.
struct TypedField {
  /// It tells one field from the next, and has no spaces.
  std::string name;
  std::string text;
  PointerPosition corner;
  Size size;

  bool operator==(const TypedField&) const = default;
};

/// The window, the pads and the clock, so that a test can stand in for them. No call but `rest` waits.
class Machine {
 public:
  virtual ~Machine() = default;

  /// Since some moment in the past. It never goes back.
  [[nodiscard]] virtual Duration now() const = 0;
  /// All that has happened since the last call. Call it once a frame.
  [[nodiscard]] virtual std::vector<Event> takeEvents() = 0;
  /// Call at the end of each frame: see `restAfterFrame`. In a browser, which paces frames, it returns at
  /// once.
  virtual void rest(Duration frameStart) = 0;

  /// Null if there is no window, so draw in memory.
  [[nodiscard]] virtual SDL_Renderer* renderer() = 0;
  [[nodiscard]] virtual Screen screen() const = 0;
  /// Minimised or hidden: there is no need to draw.
  [[nodiscard]] virtual bool hidden() const = 0;
  /// Changes only what differs from the last mode, so a window that the player has resized stays so.
  virtual void setDisplay(DisplayMode mode) = 0;
  /// Says where the canvas is shown, which is what pointers and fingers are measured by.
  virtual void setViewport(Viewport viewport) = 0;
  /// The title becomes "SUBJECT - Echoes", or "Echoes" if it is empty.
  virtual void setTitle(std::string_view subject) = 0;
  virtual void setIcon(const Pixels& icon) = 0;
  virtual void showPointer(bool shown) = 0;

  /// What the key shows on the current layout, as UTF-8.
  [[nodiscard]] virtual std::string labelOf(Scancode key) const = 0;
  /// In canvas pixels. An input method opens beside the field, and a browser lays its own over it. With none,
  /// no text is sent, and no input method takes the game's keys.
  virtual void showTypedField(std::optional<TypedField> field) = 0;
  [[nodiscard]] virtual std::string clipboard() const = 0;
  virtual void setClipboard(std::string_view text) = 0;

  /// Those that the system is set to, such as "pt-BR", the best first.
  [[nodiscard]] virtual std::vector<std::string> languages() const = 0;

  /// Shakes the pad in use, if any, with a strength of 0 to 1. It ends by itself, within a second.
  virtual void rumble(float strength, Duration length) = 0;
};

/// Opens the real window. Throws `std::runtime_error`, with the cause, if there is no display.
[[nodiscard]] std::unique_ptr<Machine> openMachine(DisplayMode mode = {});

/// As `Machine::languages`, before there is a window.
[[nodiscard]] std::vector<std::string> systemLanguages();

}  // namespace echoes::platform
