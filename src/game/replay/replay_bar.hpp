#pragma once

#include "game/context.hpp"
#include "game/replay/replay_cursor.hpp"

namespace echoes::game {

/// What the bar shows beside the cursor's place, and what its buttons do.
struct ReplayBar {
  bool playing = false;
  /// In percent.
  int speed = 100;
  std::function<void()> leave;
  std::function<void()> togglePause;
  /// A little way back or on, given -1 or 1.
  std::function<void(int)> stride;
  std::function<void(world::Steps)> cutTo;
  std::function<void()> changeSpeed;
};

/// It has two lines on an upright screen.
[[nodiscard]] gfx::Rect replayBarIn(gfx::Rect screen, const ui::Metrics& metrics);
/// A bar of buttons, and a timeline with the run's events on it. The cursor must outlive the layout.
void layOutReplayBar(ui::Layout& layout, const ReplayCursor& cursor, const ReplayBar& bar);

/// The part of `width` that stands for the replay up to this step.
[[nodiscard]] int widthUpTo(int width, const ReplayCursor& cursor, world::Steps step);

}  // namespace echoes::game
