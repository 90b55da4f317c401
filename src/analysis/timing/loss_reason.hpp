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
/// `meant` is the win that it strays from, line for line, if there is one. What happens in that too is never
/// blamed, nor is a mishap that the run got over, nor an echo that made no difference.
Job<Loss> explainLoss(const Level& level, const Room& room, const Script& script,
                      const Script* meant = nullptr);

}  // namespace echoes::analysis
