#pragma once

#include "editor/command_table.hpp"
#include "editor/map/map_renderer.hpp"

namespace echoes::editor {

/// The buttons above the map, and the palette of tiles below it.
class Toolbars {
 public:
  /// The tools and the renderer must outlive it.
  Toolbars(MapTools& tools, MapRenderer& renderer, ButtonFor buttonFor);

  /// Along the top of the screen, on as many lines as it needs. Returns its height.
  [[nodiscard]] int layOutCommands(ui::Layout& layout) const;
  /// Along the bottom of `area`. Returns its height.
  [[nodiscard]] int layOutPalette(ui::Layout& layout, gfx::Rect area) const;

 private:
  [[nodiscard]] ui::Widgets tileButtons(const ui::Metrics& metrics) const;
  [[nodiscard]] ui::Widgets decorButtons() const;

  MapTools& tools_;
  MapRenderer& renderer_;
  ButtonFor buttonFor_;
  CommandIcons icons_ = paintCommandIcons();
};

}  // namespace echoes::editor
