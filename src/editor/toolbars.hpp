#pragma once

#include <map>

#include "editor/command_table.hpp"
#include "editor/map/map_renderer.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// The bars of buttons over and under the map: the commands, and the palette of tiles. Each wraps onto as
/// many lines as it needs.
class Toolbars {
 public:
  /// The tools and the renderer must outlive it.
  Toolbars(ButtonFor buttonFor, MapTools& tools, const MapRenderer& renderer);

  /// Along the top of the screen. Returns its height.
  int layOutCommands(ui::Layout& layout) const;
  /// Along the bottom of `area`. Returns its height.
  int layOutPalette(ui::Layout& layout, gfx::Rect area) const;

 private:
  ButtonFor buttonFor_;
  MapTools& tools_;
  const MapRenderer& renderer_;
  std::map<EditorCommand, gfx::Texture> icons_;
};

}  // namespace echoes::editor
