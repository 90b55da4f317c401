#pragma once

#include <vector>

#include "editor/map/map_camera.hpp"
#include "gfx/canvas.hpp"
#include "gfx/tiles/tile_reach.hpp"
#include "world/level.hpp"

namespace echoes::editor {

/// Where each kind of tile acts in one map, in that tile's colour.
class ReachOverlay {
 public:
  explicit ReachOverlay(const world::Level& level);

  void draw(gfx::Canvas& canvas, const MapCamera& camera) const;

 private:
  struct Diagram {
    gfx::Colour colour;
    std::vector<gfx::TileReach::Ring> rings;
    std::vector<gfx::TileReach::Line> lines;
    /// Its cells, joined along each row.
    std::vector<Area> runs;
  };

  std::vector<Diagram> diagrams_;
};

}  // namespace echoes::editor
