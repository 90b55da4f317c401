#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/solver/leg.hpp"
#include "content/level/level_file.hpp"

namespace echoes::analysis {

struct Win {
  LevelWin way;
  int casts = 0;
  Story story;
};

/// What is known of one room, taken alone.
struct RoomVerdict {
  world::Cell start;
  /// Nothing for the last.
  std::optional<world::Cell> end;
  /// Those that the win spends in it, or with no win of the level the fewest known. Nothing if no way through
  /// it is known.
  std::optional<int> casts;
  /// No fewer win it or, with no way known, no keys do.
  bool proved = false;
  /// Failing that, the steps searched in vain for fewer.
  Effort searched = 0;
};

enum class EmberVerdict : std::uint8_t {
  NoEmber,
  /// Not known yet. It is sought once there is a win.
  Sought,
  Taken,
  NoneFound,
  /// Proved: no keys take it.
  OutOfReach,
  /// Proved: no keys take it and then clear the level.
  NoWayOn,
};

/// The legs that a search knows and the steps that it has spent in vain, with the map that they are of.
struct SolveMemory;

/// What is known so far of how a level can be won.
struct SolveStatus {
  /// The one with the fewest casts.
  std::optional<Win> win;
  /// It is proved that no win has fewer casts or, if there is none, that no keys win at all.
  bool proved = false;
  /// The steps searched in vain: for a win with fewer casts or, if there is none, for any.
  Effort searched = 0;
  /// The steps played by this search, so without those that it took over from an earlier one.
  Effort simulated = 0;
  /// Those of the win, in order. With no win, those of `content::roomsOf`, if there are several.
  std::vector<RoomVerdict> rooms;
  EmberVerdict ember = EmberVerdict::NoEmber;
  /// With no win: the tile nearest to the goal on which the player can stand, as far as is known.
  std::optional<world::Cell> closest;
  /// The casts with which the level's own solution clears it, if it has one that does.
  std::optional<int> solutionCasts;
  bool finished = false;
  /// For the search after the next edit.
  std::shared_ptr<const SolveMemory> memory;
};

struct SearchRequest {
  static constexpr Effort kUsualEffort = 40'000'000;

  content::LevelFile level;
  /// From before the last edit, or null. Only what the edit can affect is searched again.
  std::shared_ptr<const SolveMemory> earlier;
  /// It gives up once `SolveStatus::searched` is this.
  Effort effort = kUsualEffort;
  /// Not that of the earlier search, whose steps it would count twice.
  Seed seed = 1;
};

/// Looks for any win, then for one with fewer casts and for one with the ember, and proves what it can
/// meanwhile. It sends news as it goes.
Job<SolveStatus> searchForWins(SearchRequest request, std::function<void(SolveStatus)> send);

}  // namespace echoes::analysis
