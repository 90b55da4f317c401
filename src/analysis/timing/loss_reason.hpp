#pragma once

#include "analysis/story/story.hpp"

namespace echoes::analysis {

/// Why a run lost.
struct Loss {
  /// The player's tile at the end.
  world::Cell at;
  std::string reason;

  bool operator==(const Loss&) const = default;
};

/// Why a script does not win: how and on which line it ends, after the cause if one can be seen.
/// `meant` is the story of the win that it strays from, or is empty.
Job<Loss> explainLoss(const Level& level, const Room& room, const Script& script, const Story& meant);

}  // namespace echoes::analysis
