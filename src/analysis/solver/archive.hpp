#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "analysis/solver/feature_keys.hpp"
#include "analysis/solver/fewest_casts.hpp"
#include "base/rng.hpp"

namespace echoes::analysis {

/// The trials worth going back to, and the choice of which one comes next.
///
/// Each thing that a view has seen is a niche, held by one trial. Niches are grouped into fronts by
/// their `CastComparison` and the number of letters that their echoes will press.
/// The fronts share the effort, so a room newly reached or a rare
/// promise gets as much as each one before it had, however few its niches.
class Archive {
 public:
  Archive(const world::Level& level, const Task& task, std::size_t memory);

  /// Keeps the trial in each niche that it is the first or the best to fill. True if there was one.
  bool offer(const SearchNode& node, base::Rng& rng);
  /// A trial to play on from. Something must have been offered first.
  [[nodiscard]] const SearchNode& pick(base::Rng& rng);
  /// Charges the front of the last pick.
  void charge(Effort effort);
  /// Whether fewer casts are known to reach the player's tile.
  [[nodiscard]] bool isWasteful(const SearchNode& node) const { return fewest_.standingOf(node).spare > 0; }

 private:
  using TrialIndex = std::int32_t;
  using EntryIndex = std::int32_t;

  struct ArchiveEntry {
    std::uint64_t key = 0;
    TrialIndex node = 0;
    int merit = 0;
    int picks = 0;
  };
  struct Front {
    CastComparison standing;
    int promised = 0;
    Effort spent = 0;
    int size = 0;
    std::array<std::vector<EntryIndex>, kViewCount> entries;
  };
  struct Kept {
    int holders = 0;
    SearchNode node;
  };

  [[nodiscard]] EntryIndex& slotFor(std::uint64_t key);
  void growTable();
  [[nodiscard]] TrialIndex keep(const SearchNode& node);
  void release(TrialIndex index);
  [[nodiscard]] std::size_t frontOf(const SearchNode& node);
  [[nodiscard]] std::size_t neediestFront() const;
  void enlist(EntryIndex entry, FeatureKind view, std::size_t front);
  void forgive(int reach);
  void thinOut(base::Rng& rng);

  const world::Level* level_;
  Task task_;
  std::size_t memory_;
  std::size_t bytesKept_ = 0;
  FewestCasts fewest_;
  std::deque<Kept> kept_;
  std::vector<TrialIndex> vacant_;
  std::vector<ArchiveEntry> entries_;
  /// Open addressing over `entries_`; -1 is empty.
  std::vector<EntryIndex> table_;
  std::vector<Front> fronts_;
  std::size_t pickedFront_ = 0;
};

}  // namespace echoes::analysis
