#pragma once

#include <map>
#include <optional>
#include <utility>

#include "editor/scene/desk.hpp"
#include "editor/ui/widget.hpp"

namespace echoes::editor {

/// Where the parts of the screen are.
struct Layout {
  explicit Layout(platform::Size canvas);

  gfx::Rect toolbar;
  gfx::Rect pane;
  gfx::Rect palette;
  gfx::Rect panel;
  gfx::Rect status;
};

/// Everything around the map: the toolbar, the palette, the panel and the status line.
class Chrome {
 public:
  /// The desk must outlive it.
  explicit Chrome(Desk& desk);

  /// Call before each of the others.
  void layOut(const Layout& layout);
  [[nodiscard]] const Widget* widgetAt(gfx::Pixel at) const;
  /// The field that is being typed in.
  [[nodiscard]] const Widget* typedField() const;
  void draw(gfx::Canvas& canvas, const Layout& layout, const Widget* pointedAt) const;

 private:
  void layOutToolbar(gfx::Rect bar);
  void layOutPalette(gfx::Rect bar);
  void layOutPanel(gfx::Rect panel);
  void drawStatus(gfx::Canvas& canvas, gfx::Rect line) const;

  Desk* desk_;
  std::map<Command, gfx::Texture> icons_;
  /// The theme and the art's revision for which the swatches were painted.
  std::pair<int, int> tilesFor_{-1, 0};
  Widgets fixed_;
  /// The panel's page, which scrolls inside `window_`.
  Widgets page_;
  gfx::Rect window_;
  int pageHeight_ = 0;
};

/// The tile that a digit takes, with or without Shift.
[[nodiscard]] std::optional<world::Tile> tileOfKey(const platform::KeyEvent& press);

}  // namespace echoes::editor
