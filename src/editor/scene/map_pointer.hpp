#pragma once

#include <optional>

#include "editor/scene/desk.hpp"

namespace echoes::editor {

/// What the mouse does in the map's pane: it works the tool in hand, pans, and drags the map's sides.
class MapPointer {
 public:
  /// The desk must outlive it.
  explicit MapPointer(Desk& desk) : desk_(&desk) {}

  /// With `pans`, as while Space is held, the tool is the hand.
  void press(const platform::PointerButtonEvent& click, bool pans);
  void move(gfx::Pixel to);
  /// Ends the drag, if it is this button's.
  void release(platform::MouseButton button);
  void finish();
  void cancel();
  /// Pans while a drag is outside the pane.
  void step();

  [[nodiscard]] bool dragging() const { return drag_.has_value(); }
  /// The side whose handle is under the pointer, and the handle.
  [[nodiscard]] std::optional<Side> handleAt(gfx::Pixel at) const;
  [[nodiscard]] gfx::Rect handleOf(Side side) const;
  void drawHandles(gfx::Canvas& canvas) const;

 private:
  struct Drag {
    platform::MouseButton button = platform::MouseButton::Left;
    bool pans = false;
    std::optional<Side> side;
    world::Cell from;
  };

  /// How far out the dragged side has been pulled.
  [[nodiscard]] int tilesPulled() const;

  Desk* desk_;
  gfx::Pixel at_;
  std::optional<Drag> drag_;
};

}  // namespace echoes::editor
