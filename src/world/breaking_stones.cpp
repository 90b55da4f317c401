#include "world/breaking_stones.hpp"

#include <algorithm>
#include <utility>

namespace echoes::world {
namespace {

Steps dueAt(const BreakingStone& stone) { return stone.since + (stone.gone ? kRegrowSteps : kCrumbleSteps); }

}  // namespace

void BreakingStones::crack(Cell cell, Steps now, Events& events) {
  if (count_ == kCapacity) return;
  append({now, static_cast<std::int16_t>(cell.column), static_cast<std::int16_t>(cell.row)});
  events.add({EventKind::Crack, cell.centre()});
}

void BreakingStones::append(BreakingStone stone) {
  stone.next = std::exchange(buckets_[bucketOf(stone.cell())], static_cast<std::uint8_t>(count_ + 1));
  stones_[count_++] = stone;
  nextChange_ = std::min(nextChange_, dueAt(stone));
}

bool BreakingStones::change(Steps now, Point player, Events& events) {
  const auto returns = [&](const BreakingStone& stone) {
    return now >= dueAt(stone) && !stone.cell().box().overlaps(bodyAt(player));
  };
  bool anyReturns = false;
  nextChange_ = kNever;
  for (BreakingStone& stone : std::span(stones_).first(count_)) {
    if (!stone.gone && now >= dueAt(stone)) {
      stone.gone = true;
      stone.since = now;
      events.add({EventKind::Crumble, stone.cell().centre()});
    }
    anyReturns = anyReturns || returns(stone);
    nextChange_ = std::min(nextChange_, dueAt(stone));
  }
  if (!anyReturns) return false;

  const int before = std::exchange(count_, 0);
  buckets_ = {};
  nextChange_ = kNever;
  for (int index = 0; index < before; ++index) {
    if (!returns(stones_[index])) append(stones_[index]);
  }
  return true;
}

}  // namespace echoes::world
