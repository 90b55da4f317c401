#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "analysis/timing/loss_reason.hpp"
#include "analysis/timing/script_decision.hpp"

namespace echoes::analysis {

/// The unbroken range over which one decision of a script, changed alone, still wins.
struct TimingWindow {
  /// One end of it.
  struct Edge {
    /// The last winning change to the number as written: 0 or less below, 0 or more above.
    int change = 0;
    /// The next change loses. Otherwise the number can go no lower, or the sweep stopped here.
    bool closed = false;
    /// The sweep stopped here, so the window may be wider.
    bool open = false;
    /// Why the next change loses, if that was asked.
    std::optional<Loss> loss;

    bool operator==(const Edge&) const = default;
  };

  /// The line's index in its script, and the line.
  int index = 0;
  ScriptLine line;
  TimingUnit measure = TimingUnit::Steps;
  /// The player's tile as the line ends.
  world::Cell at;
  Edge below;
  Edge above;
  /// How long it lasts, if it is of a place that is passed in a hurry, and lasts less than a fair one at a
  /// run.
  std::optional<world::Steps> lasts;

  [[nodiscard]] int width() const { return above.change - below.change + 1; }
  /// Its width or, for a place that is passed in a hurry, the pixels that a run covers while it lasts.
  [[nodiscard]] int slack() const {
    return lasts ? std::min(width(), *lasts * world::kRunSpeed / world::kUnitsPerPixel) : width();
  }
  [[nodiscard]] bool open() const { return !lasts && (below.open || above.open); }
  [[nodiscard]] int lineNumber() const { return content::numberOfLine(line, index); }
  bool operator==(const TimingWindow&) const = default;
};

/// "25 px", "29 steps", "40 px in 8 steps", or "64+ steps" where the sweep stopped before it lost.
[[nodiscard]] std::string printWidth(const TimingWindow& window);

/// "...####|#####...": a mark for each value, with a bar for the one written and dots for losing.
[[nodiscard]] std::string printStrip(const TimingWindow& window);

/// The narrowest window that is fair, in steps or pixels.
inline constexpr int kFairWidth = 24;
inline constexpr int kFairEmberWidth = 16;
[[nodiscard]] inline int fairWidthIn(const Room& room) {
  return room.needsEmber() ? kFairEmberWidth : kFairWidth;
}

/// The window of each decision that a winning script reaches. A sweep stops once it is `enough` wide.
Job<std::vector<TimingWindow>> sweepAll(const Level& level, const Room& room, const Script& script,
                                        int enough);

/// The window of one line, which must be a decision.
Job<TimingWindow> sweepLine(const Level& level, const Room& room, const Script& script, int index,
                            int enough);

/// The narrowest window whose width is known, or else the narrowest. Null if there are none.
[[nodiscard]] const TimingWindow* tightestOf(const std::vector<TimingWindow>& windows);

}  // namespace echoes::analysis
