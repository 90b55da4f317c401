#pragma once

#include <functional>
#include <vector>

#include "game/campaign_order.hpp"

namespace echoes::game {

/// All that tells one ending from another. Times are in steps.
struct EndingScript {
  struct Line {
    int start;
    Message words;
  };
  struct Sound {
    int time;
    Effect effect;
  };

  int start = 0;
  /// Each lasts until the next, and the last until the totals.
  std::vector<Line> story;
  std::vector<Sound> sounds;
  /// Until then the music has its echoes' voices.
  int echoesLeave = 0;
  int totalsStart = 0;
  Totals totals;
  /// Beneath the totals.
  Message lastWords;
  /// Covers the canvas.
  std::function<void(gfx::Canvas&, int time)> draw;
};

/// The context must outlive it.
[[nodiscard]] EndingScript scriptOfEnding(const Context& context, ToEnding::Kind kind);

}  // namespace echoes::game
