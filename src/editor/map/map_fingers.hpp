#pragma once

#include <cstdint>
#include <vector>

#include "editor/map/map_controller.hpp"

namespace echoes::editor {

/// Whether it is the first finger again, as the pointer. That is for widgets, and the map must not take it
/// twice.
[[nodiscard]] bool isFingerAsPointer(const ui::Input& input);

/// Fingers on the map. One works the tool, as the left button does. Two pan and zoom, and take back whatever
/// the first had begun.
class MapFingers {
 public:
  /// The controller must outlive it.
  explicit MapFingers(MapController& map) : map_(map) {}

  /// A gesture begins only in the pane. It may throw, as the tools do.
  void handle(const platform::FingerEvent& finger);
  /// The fingers that are down do nothing more.
  void forget() { fingers_.clear(); }
  [[nodiscard]] bool busy() const { return !fingers_.empty(); }

 private:
  enum class Gesture : std::uint8_t {
    /// It may yet be a tap, a drag, or the first of two.
    Waiting,
    Dragging,
    /// Until the last finger has lifted.
    Pinching,
  };
  /// How things stood when two fingers came to be on the map.
  struct Grip {
    /// The place between them, in tiles from the map's corner.
    gfx::Vec2 place;
    float tile = 1;
    float spread = 1;
  };

  void land(const platform::FingerEvent& finger);
  void move();
  void end(const platform::FingerEvent& finger);
  void takeGrip();
  void sendButton(platform::PointerPosition at, bool down);
  void sendMove(platform::PointerPosition at);
  /// Of the first two fingers.
  [[nodiscard]] gfx::Pixel middle() const;
  [[nodiscard]] float spread() const;

  MapController& map_;
  /// The last event of each, in the order in which they came down.
  std::vector<platform::FingerEvent> fingers_;
  Gesture gesture_ = Gesture::Waiting;
  platform::PointerPosition landed_;
  Grip grip_;
};

}  // namespace echoes::editor
