#pragma once

#include "content/level/level_file.hpp"
#include "gfx/view/still_map_view.hpp"

namespace echoes::game {

/// The screenful of a level that shows it best: the middle of a small map, and the start of a large one.
[[nodiscard]] gfx::Image stillOfLevel(const gfx::Art& art, const content::LevelFile& level, int width,
                                      int height);

/// A level in small, with its torches burning. A large map drifts by, from its start to its goal and back.
class LevelPicture {
 public:
  /// The art must outlive it.
  LevelPicture(const gfx::Art& art, const content::LevelFile& level);

  void step() { ++time_; }
  /// `area` should have the screen's shape.
  void draw(gfx::Canvas& canvas, gfx::Rect area) const;

 private:
  gfx::StillMapView view_;
  gfx::Pixel from_;
  gfx::Pixel to_;
  int time_ = 0;
};

}  // namespace echoes::game
