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
/// their `Standing` and the number of letters that their echoes will press.
/// The fronts share the effort, so a room newly reached or a rare
/// promise gets as much as each one before it had, however few its niches.
class Archive {
 public:
  Archive(const world::Level& level, const Task& task, std::size_t memory);

  /// Keeps the trial in each niche that it is the first or the best to fill. True if there was one.
  bool offer(const Trial& trial, base::Dice& dice);
  /// A trial to play on from. Something must have been offered first.
  [[nodiscard]] const Trial& pick(base::Dice& dice);
  /// Charges the front of the last pick.
  void charge(Effort effort);
  /// Whether fewer casts are known to reach the player's tile.
  [[nodiscard]] bool isWasteful(const Trial& trial) const { return ledger_.standingOf(trial).spare > 0; }

 private:
  using TrialIndex = std::int32_t;
  using NicheIndex = std::int32_t;

  struct Niche {
    std::uint64_t key = 0;
    TrialIndex trial = 0;
    int merit = 0;
    int picks = 0;
  };
  struct Front {
    Standing standing;
    int promised = 0;
    Effort spent = 0;
    int size = 0;
    std::array<std::vector<NicheIndex>, kViewCount> niches;
  };
  struct Kept {
    int holders = 0;
    Trial trial;
  };

  [[nodiscard]] NicheIndex& slotFor(std::uint64_t key);
  void growTable();
  [[nodiscard]] TrialIndex keep(const Trial& trial);
  void release(TrialIndex index);
  [[nodiscard]] std::size_t frontOf(const Trial& trial);
  [[nodiscard]] std::size_t neediestFront() const;
  void enlist(NicheIndex niche, View view, std::size_t front);
  void forgive(int reach);
  void thinOut(base::Dice& dice);

  const world::Level* level_;
  Task task_;
  std::size_t memory_;
  std::size_t bytesKept_ = 0;
  Ledger ledger_;
  std::deque<Kept> kept_;
  std::vector<TrialIndex> vacant_;
  std::vector<Niche> niches_;
  /// Open addressing over `niches_`; -1 is empty.
  std::vector<NicheIndex> table_;
  std::vector<Front> fronts_;
  std::size_t pickedFront_ = 0;
};

}  // namespace echoes::analysis
