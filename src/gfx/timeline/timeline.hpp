#pragma once

#include <algorithm>
#include <string>

#include "gfx/art.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// One path as a bar, with its marks. Time runs to the right.
struct Timeline {
  static constexpr int kPixelsPerSecond = 24;
  /// Without its outline.
  static constexpr int kHeight = 9;

  const world::Level& level;
  const world::World& world;
  const world::EchoPath& path;
  /// The age that is at `now`, the top of the bar.
  world::Steps age = 0;
  Pixel now;
  /// How much is shown before `now` and after it, in pixels.
  int behind = 0;
  int ahead = 0;
  float alpha = 1;

  [[nodiscard]] static constexpr int widthOf(world::Steps steps) {
    return floorDiv(steps * kPixelsPerSecond, world::kStepsPerSecond);
  }
  /// Where an age is, or the end of what is shown.
  [[nodiscard]] int xOf(world::Steps at) const {
    // Each age is rounded by itself, so that all the marks move in the same step.
    return now.x + std::clamp(widthOf(at) - widthOf(age), -behind, ahead);
  }

  /// Broad while the echo replays, and narrow while it holds.
  void drawBar(Canvas& canvas, const Ramp& ramp) const;
  /// A dot for each, as on the trail.
  void drawStrides(Canvas& canvas, const Ramp& ramp) const;
  /// The stretches of `timeMarks`.
  void drawMarks(Canvas& canvas) const;
  /// The signs of those marks, and where a veil stops it.
  void drawSigns(Canvas& canvas, const Art& art) const;
};

/// Such as "1.5s". It is rounded up, so that what has yet to come never shows 0.
[[nodiscard]] std::string secondsText(world::Steps steps);

}  // namespace echoes::gfx
