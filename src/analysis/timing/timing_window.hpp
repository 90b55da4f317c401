#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "content/script/script.hpp"

namespace echoes::analysis {

/// Why a run lost.
struct Loss {
  /// The player's tile at the end.
  world::Cell at;
  std::string reason;

  bool operator==(const Loss&) const = default;
};

/// What a decision's number measures.
enum class TimingUnit : std::uint8_t { Steps, Pixels, Lateness };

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
  content::ScriptLine line;
  TimingUnit measure = TimingUnit::Steps;
  /// The player's tile as the line ends.
  world::Cell at;
  Edge below;
  Edge above;

  [[nodiscard]] int width() const { return above.change - below.change + 1; }
  [[nodiscard]] bool open() const { return below.open || above.open; }
  bool operator==(const TimingWindow&) const = default;
};

/// "25 px", "29 steps", or "64+ steps" where the sweep stopped before it lost.
[[nodiscard]] std::string printWidth(const TimingWindow& window);

/// "...####|#####...": a mark for each value, with a bar for the one written and dots for losing.
[[nodiscard]] std::string printStrip(const TimingWindow& window);

/// "line 14": its line in its file, or else in its script.
[[nodiscard]] std::string lineNamed(const content::ScriptLine& line, int index);

}  // namespace echoes::analysis
