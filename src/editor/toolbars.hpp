#pragma once

#include <map>

#include "editor/command_runner.hpp"

namespace echoes::editor {

/// The bars of buttons over and under the map: the commands, and the palette of tiles. Each wraps onto as
/// many lines as it needs.
class Toolbars {
 public:
  /// All must outlive it.
  Toolbars(const CommandRunner& commands, MapTools& tools, const MapRenderer& renderer);

  /// Along the top of the screen. Returns its height.
  int layOutCommands(ui::Layout& layout) const;
  /// Along the bottom of `area`. Returns its height.
  int layOutPalette(ui::Layout& layout, gfx::Rect area) const;

 private:
  const CommandRunner& commands_;
  MapTools& tools_;
  const MapRenderer& renderer_;
  std::map<Command, gfx::Texture> icons_;
};

}  // namespace echoes::editor
