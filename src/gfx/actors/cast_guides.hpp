#pragma once

#include <array>
#include <vector>

#include "gfx/view/world_canvas.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// What lets the mechanic explain itself: the trail, what a cast would do, where each echo is going, and
/// which doors a plate opens.
class Guides {
 public:
  /// The level must outlive it.
  explicit Guides(const world::Level& level);

  /// `picture` is all that will be seen: the canvas shows it, or a band of it.
  void draw(const WorldCanvas& canvas, Rect picture, const world::World& world) const;

 private:
  void drawThreads(const WorldCanvas& canvas, world::Point feet, float strength) const;

  const world::Level* level_;
  /// For each letter, the seals on its doors.
  std::array<std::vector<Pixel>, world::kAllLetters.size()> seals_;
};

}  // namespace echoes::gfx
