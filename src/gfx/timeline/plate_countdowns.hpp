#pragma once

#include <vector>

#include "gfx/timeline/time_marks.hpp"
#include "gfx/view/world_canvas.hpp"

namespace echoes::gfx {

/// A plate that a living echo has yet to step on.
struct ComingPress {
  world::Steps in = 0;
  const TimeMark* mark = nullptr;
  world::EchoKind kind;
  /// The floor of its tile.
  world::Point floor;
};

/// The soonest first.
[[nodiscard]] std::vector<ComingPress> comingPresses(const world::Level& level, const world::World& world);

/// Over each of those plates, its rune and the seconds to go, rimmed in the echo's colour.
void drawPlateCountdowns(const WorldCanvas& canvas, const world::Level& level, const world::World& world);

}  // namespace echoes::gfx
