#include "editor/status_bar.hpp"

#include <fmt/core.h>

#include "analysis/story/phrases.hpp"

namespace echoes::editor {

int layOutStatusBar(ui::Layout& layout, const std::string& advice, const std::string& facts) {
  const int height = gfx::lineHeight() + 3;
  const gfx::Rect line{0, layout.screen.height - height, layout.screen.width, height};
  layout.add({.box = line,
              .paint = [](gfx::Canvas& canvas, gfx::Rect box, auto) { canvas.fill(box, ui::kWellColour); }});
  if (facts.empty()) return height;
  const std::string fitted = gfx::ellipsised(facts, line.width * 2 / 3);
  const int width = gfx::textWidth(fitted);
  ui::Column(layout, {6, line.y + 2, line.width - 12, 0}, 12)
      .sideBySide({{.name = "advice",
                    .label = gfx::ellipsised(advice, line.width - width - 24),
                    .colour = ui::kQuietColour},
                   {.name = "facts", .label = fitted, .box = {.width = width}, .colour = ui::kQuietColour}});
  return height;
}

std::string factsAbout(const MapController& map, const UnsavedWorkGuard& file) {
  const world::TileGrid& grid = map.tools().grid();
  std::string facts;
  if (const std::optional<world::Cell> cell = map.pointedAt()) {
    const std::string tile = tr(infoOf(grid.at(*cell)).name);
    facts = tr("{tile} at {place}", {{"tile", tile}, {"place", analysis::placeOf(*cell)}}) + "   ";
  }
  const std::string name = gfx::ellipsised(file.name(), 120);
  return fmt::format("{}{} × {}   {}   {}", facts, grid.columns(), grid.rows(),
                     tr("{percent}%", {{"percent", gfx::roundToInt(map.camera().tile() * 100 / gfx::kTile)}}),
                     file.unsaved() ? tr("{file} (unsaved)", {{"file", name}}) : name);
}

}  // namespace echoes::editor
