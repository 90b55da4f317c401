#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gfx/actors/figures.hpp"
#include "gfx/view/world_canvas.hpp"
#include "world/world.hpp"

/// A path drawn on the map: arrowheads and dots where it moves, a ring where it waits, and a thread across
/// each cut.
namespace echoes::gfx {

struct TrailStyle {
  /// Between its arrowheads. A `Faint` trail is only such dots. With none, the arrowheads fall between those
  /// of a trail that has dots, so that both show on one road.
  std::optional<TrailMark> mark;
  Colour colour;
  bool showsWaits = true;
};

void drawTrail(const WorldCanvas& canvas, const world::Level& level, const world::World& world,
               std::span<const world::Pose> poses, const TrailStyle& style);

/// If a stride ends on this step, its number. Strides are measured on the map, so that each keeps its place
/// while the recording moves on, stands still or is turned round.
[[nodiscard]] std::optional<int> strideAt(world::Pose before, world::Pose pose);

/// False until timing can matter: in a level with nothing for an echo to work, before the first cast.
[[nodiscard]] bool showsTiming(const world::Level& level, const world::World& world);

[[nodiscard]] inline Pixel heartOf(world::Pose pose) { return pixelOf(pose.feet()) - Pixel{0, 6}; }

/// The frames of the "trail_arrow" slot go clockwise from the right, and those of "trail_wait" grow.
inline constexpr int kTrailHeadings = 8;
inline constexpr int kWaitSizes = 9;
[[nodiscard]] std::vector<Slot> trailSlots();

}  // namespace echoes::gfx
