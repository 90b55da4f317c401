#pragma once

#include "game/replay/replay_cursor.hpp"
#include "ui/layout.hpp"

namespace echoes::game {

/// A replay's buttons, and a timeline with the run's events on it.
struct PlaybackBar {
  const ReplayCursor& cursor;
  bool playing = true;
  /// In percent.
  int speed = 100;
  std::function<void()> leave;
  std::function<void()> togglePause;
  std::function<void()> nextSpeed;
  std::function<void(world::Steps)> seek;
};

/// Across the screen, with its foot at `bottom`.
void layOutPlaybackBar(ui::Layout& layout, const PlaybackBar& bar, int bottom);
/// A thin line along the screen's foot, which takes the bar's place as that fades.
void drawProgressLine(gfx::Canvas& canvas, const ReplayCursor& cursor, float alpha);

}  // namespace echoes::game
