#pragma once

#include "gfx/actors/plate_wires.hpp"
#include "gfx/view/world_canvas.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// What lets the mechanic explain itself: the trail, what a cast would do, where each echo is going, and
/// which doors a plate opens.
class Guides {
 public:
  /// The level must outlive it.
  explicit Guides(const world::Level& level) : level_(&level), wires_(level) {}

  /// `picture` is all that will be seen: the canvas shows it, or a band of it.
  void draw(const WorldCanvas& canvas, Rect picture, const world::World& world) const;

 private:
  const world::Level* level_;
  PlateWires wires_;
};

}  // namespace echoes::gfx
