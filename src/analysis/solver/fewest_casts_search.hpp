#pragma once

#include <functional>
#include <optional>

#include "analysis/story/story.hpp"
#include "content/level/level_file.hpp"

namespace echoes::analysis {

struct Win {
  Route route;
  int casts = 0;
  Story story;
};

/// What is known so far of how a level can be won.
struct SolveStatus {
  /// The one with the fewest casts.
  std::optional<Win> win;
  /// The steps searched in vain: for a win with fewer casts or, if there is none, for any.
  Effort searched = 0;
  /// With no win: the tile nearest to the goal on which the solver has stood.
  std::optional<world::Cell> closest;
  /// The casts with which the level's own solution clears it, if it has one that does.
  std::optional<int> solutionCasts;
  bool finished = false;
};

struct SearchRequest {
  static constexpr Effort kUsualEffort = 40'000'000;

  content::LevelFile level;
  /// A win from before the last edit, which is tried first.
  Route earlier;
  /// It gives up once `SolveStatus::searched` is this.
  Effort effort = kUsualEffort;
  Seed seed = 1;
};

/// Looks for any win, and then for one with fewer casts, sending news as it goes.
Job<SolveStatus> searchForWins(SearchRequest request, std::function<void(SolveStatus)> send);

}  // namespace echoes::analysis
