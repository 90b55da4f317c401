#pragma once

#include <optional>
#include <string>

#include "editor/scene/desk.hpp"
#include "gfx/view/map_view.hpp"
#include "world/level.hpp"

namespace echoes::editor {

/// The map in its real look, with its grid, its marks and the tool in hand.
class MapPane {
 public:
  /// The desk must outlive it.
  explicit MapPane(const Desk& desk);

  void draw(gfx::Canvas& canvas);
  /// What is wrong with the tile under the pointer, if anything.
  [[nodiscard]] std::string tip() const;

 private:
  void catchUp();
  [[nodiscard]] const content::Problems& problems() const;
  void drawGrid(gfx::Canvas& canvas) const;
  void drawProblems(gfx::Canvas& canvas) const;
  void drawTool(gfx::Canvas& canvas) const;

  const Desk* desk_;
  /// As it was last drawn, with the gesture so far.
  world::Level level_;
  content::Problems problemsOfGesture_;
  gfx::MapView view_;
};

/// A dashed frame round some cells, with their number each way.
void drawMarquee(gfx::Canvas& canvas, const Desk& desk, Area area);

}  // namespace echoes::editor
