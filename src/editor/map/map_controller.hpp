#pragma once

#include <functional>
#include <optional>

#include "editor/map/map_camera.hpp"
#include "editor/tools/map_tools.hpp"
#include "sound/mixer.hpp"
#include "ui/input.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// The room that the handles need around a map, in pixels.
[[nodiscard]] int handleMargin(const ui::Metrics& metrics);

/// Works the tools and the camera from what is done in the map's pane. Keys and pads move a cursor from cell
/// to cell, which stands in for the pointer until that moves again.
class MapController {
 public:
  using CellChosen = std::function<void(world::Cell)>;

  /// The document and the mixer must outlive it.
  MapController(Document& document, sound::Mixer& mixer) : tools_(document), mixer_(&mixer) {}

  [[nodiscard]] MapTools& tools() { return tools_; }
  [[nodiscard]] const MapTools& tools() const { return tools_; }
  [[nodiscard]] MapCamera& camera() { return camera_; }
  [[nodiscard]] const MapCamera& camera() const { return camera_; }

  /// Call before each frame. The handles are made large enough for what the maker points with.
  void frame(gfx::Rect pane, const ui::Metrics& metrics);
  /// False if the input means nothing here. During a drag it takes all.
  bool handle(const ui::Input& input);
  /// Pans while a drag is outside the pane.
  void step();
  /// As if every key and button came up.
  void letGo();
  /// Takes back what a drag has done to the map so far.
  void cancelDrag();
  void resizeTo(Area size);
  /// For while a dialog covers the map, or a finger is elsewhere.
  void forgetPointer() { pointer_ = kNowhere; }
  /// The next press goes to `chosen` and not to the tool. An empty one calls that off.
  void askForCell(CellChosen chosen) { cellChosen_ = std::move(chosen); }

  [[nodiscard]] bool asksForCell() const { return cellChosen_ != nullptr; }
  /// A press would only choose a cell or its tile, at once.
  [[nodiscard]] bool choosesCell() const {
    return asksForCell() || (tools_.tool() == Tool::Pick && !sidePointedAt());
  }
  [[nodiscard]] const ui::Metrics& metrics() const { return metrics_; }
  [[nodiscard]] bool dragging() const { return drag_.has_value(); }
  [[nodiscard]] bool hasCursor() const { return cursor_.has_value(); }
  /// The pointer has been still for long enough to show a tip.
  [[nodiscard]] bool resting() const { return !dragging() && rested_ >= 15; }
  /// The map's cell under the cursor or the pointer.
  [[nodiscard]] std::optional<world::Cell> pointedAt() const;
  [[nodiscard]] world::Cell pointedAtOrMiddle() const {
    return pointedAt().value_or(camera_.cellAt(camera_.middle()));
  }
  /// The side of the map whose handle is under the cursor or the pointer.
  [[nodiscard]] std::optional<Side> sidePointedAt() const;
  [[nodiscard]] gfx::Rect handleOf(Side side) const;
  /// What the map would cover if the side that is being dragged were let go.
  [[nodiscard]] std::optional<Area> resizedArea() const;

 private:
  struct Drag {
    platform::MouseButton button = platform::MouseButton::Left;
    bool pans = false;
    std::optional<Side> side;
    world::Cell from;
  };

  bool handlePointer(const ui::Input& input);
  bool handleKey(const platform::KeyEvent& key);
  bool handlePad(const ui::Input& input);
  void press(platform::MouseButton button, platform::Modifiers modifiers);
  void release(platform::MouseButton button);
  void finishDrag();
  void movePointer(gfx::Pixel to);
  void moveCursor(world::Cell by);
  /// Lets go of one thing: a drag, the asking for a cell, or the selection. False if there is none.
  bool backOut();
  void resize(Side side, int tiles);
  /// As `pointedAt`, but it may lie outside the map.
  [[nodiscard]] world::Cell cell() const { return cursor_.value_or(camera_.cellAt(pointer_)); }
  /// Where a press takes hold of a handle: from the map's edge outward.
  [[nodiscard]] gfx::Rect reachOf(Side side) const;
  /// How far out the dragged side has been pulled.
  [[nodiscard]] int tilesPulled() const;

  static constexpr gfx::Pixel kNowhere{-1, -1};

  MapTools tools_;
  MapCamera camera_;
  sound::Mixer* mixer_;
  ui::Metrics metrics_;
  gfx::Pixel pointer_ = kNowhere;
  std::optional<world::Cell> cursor_;
  std::optional<Drag> drag_;
  CellChosen cellChosen_;
  bool spaceHeld_ = false;
  /// In steps.
  int rested_ = 0;
};

}  // namespace echoes::editor
