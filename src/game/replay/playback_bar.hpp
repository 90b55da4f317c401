#pragma once

#include "game/context.hpp"
#include "game/replay/replay_cursor.hpp"

/// The replay viewer's bar: its buttons, and a timeline with the run's moments on it.
namespace echoes::game::transport {

inline constexpr gfx::Rect kBar{8, 226, 464, 19};
inline constexpr gfx::Rect kLeave{kBar.x, kBar.y, 20, kBar.height};
inline constexpr gfx::Rect kPause{kLeave.right(), kBar.y, 20, kBar.height};
inline constexpr gfx::Rect kSpeed{kBar.right() - 36, kBar.y, 36, kBar.height};
inline constexpr gfx::Rect kTimeline{kPause.right() + 8, kBar.y, 280, kBar.height};

struct Look {
  bool playing = true;
  /// In percent.
  int speed = 100;
  /// 0..1. As the bar fades, a thin line along the screen's foot takes its place.
  float alpha = 1;
};

void draw(gfx::Canvas& canvas, const Context& context, const ReplayCursor& cursor, Look look);

/// The step of the reel under this column of the screen.
[[nodiscard]] world::Steps stepAt(const ReplayCursor& cursor, int x);

}  // namespace echoes::game::transport
