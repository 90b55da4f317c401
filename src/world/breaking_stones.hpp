#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>

#include "world/events.hpp"

namespace echoes::world {

/// A crumble stone that is cracked or gone.
struct BreakingStone {
  /// The step on which it cracked or, once gone, gave way.
  Steps since = 0;
  std::int16_t column = 0;
  std::int16_t row = 0;
  bool gone = false;
  /// One more than the index of the next stone in its bucket; 0 ends the chain.
  std::uint8_t next = 0;

  [[nodiscard]] Cell cell() const { return {column, row}; }
  bool operator==(const BreakingStone&) const = default;
};

/// The crumble stones that are not whole. Its size is fixed, so a world's does not grow with the map.
class BreakingStones {
 public:
  /// Three bodies at a run keep about 90 stones broken, but mostly they tread the same ones.
  static constexpr int kCapacity = 64;

  /// Null if that stone is whole.
  [[nodiscard]] const BreakingStone* find(Cell cell) const {
    for (int link = buckets_[bucketOf(cell)]; link != 0; link = stones_[link - 1].next) {
      if (stones_[link - 1].cell() == cell) return &stones_[link - 1];
    }
    return nullptr;
  }
  [[nodiscard]] bool isGone(Cell cell) const {
    const BreakingStone* stone = find(cell);
    return stone != nullptr && stone->gone;
  }
  /// Oldest first.
  [[nodiscard]] std::span<const BreakingStone> all() const { return std::span(stones_).first(count_); }

  /// Cracks a whole stone. With the list full, the stone waits.
  void crack(Cell cell, Steps now, Events& events);

  /// Lets stones give way and return. None returns around the player. True if any returned.
  bool age(Steps now, Point player, Events& events) {
    return now >= nextChange_ && change(now, player, events);
  }

  bool operator==(const BreakingStones&) const = default;

 private:
  static constexpr int kBuckets = 128;
  static constexpr Steps kNever = std::numeric_limits<Steps>::max();

  [[nodiscard]] static int bucketOf(Cell cell) { return (cell.column + cell.row * 9) & (kBuckets - 1); }
  void append(BreakingStone stone);
  bool change(Steps now, Point player, Events& events);

  Steps nextChange_ = kNever;
  int count_ = 0;
  /// A hash table over `stones_`, since a step on crumble stone asks about several of them.
  std::array<std::uint8_t, kBuckets> buckets_{};
  std::array<BreakingStone, kCapacity> stones_{};
};

}  // namespace echoes::world
