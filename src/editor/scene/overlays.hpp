#pragma once

#include "editor/scene/desk.hpp"
#include "world/level.hpp"

/// What is drawn over the map to explain it.
namespace echoes::editor {

/// Those of `Desk::overlays` but the grid. `level` is the map as it is shown.
void drawOverlays(gfx::Canvas& canvas, const Desk& desk, const world::Level& level);
void drawFindings(gfx::Canvas& canvas, const Desk& desk);
/// A ring round a cell, with a sign over it if there is one.
void drawMark(gfx::Canvas& canvas, const Desk& desk, world::Cell cell, gfx::Colour colour,
              std::string_view sign);

}  // namespace echoes::editor
