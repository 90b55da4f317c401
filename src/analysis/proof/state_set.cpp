#include "analysis/proof/state_set.hpp"

#include <algorithm>
#include <utility>

namespace echoes::analysis::proof {
namespace {

/// Past this many in one zone and condition, a box is joined to another, which makes the proof looser.
constexpr int kMostBoxesAlike = 6;

bool outdoes(const StateSet::Entry& one, const StateSet::Entry& other) {
  return holds(one.box, other.box) && one.condition.covers(other.condition);
}

}  // namespace

StateSet::StateSet(const world::TileGrid& grid, int phases)
    : entries_(grid), phases_(phases), queues_(phases) {}

void StateSet::add(const States& states) {
  std::vector<Entry>& entries = entries_[states.zone];
  Entry added{states.box, states.condition};
  const auto better =
      std::ranges::find_if(entries, [&](const Entry& entry) { return outdoes(entry, added); });
  if (better != entries.end()) {
    // Most are outdone, and mostly by the same few.
    if (better != entries.begin()) std::iter_swap(better, entries.begin() + (better - entries.begin()) / 2);
    return;
  }
  int alike = 0;
  for (const Entry& entry : entries) {
    if (entry.condition == added.condition &&
        (joinExactly(entry.box, added.box) || ++alike == kMostBoxesAlike))
      added.box = hullOf(added.box, entry.box);
  }
  std::erase_if(entries, [&](const Entry& entry) { return outdoes(added, entry); });
  enqueue(states.zone, entries.emplace_back(added));
}

void StateSet::revisit(Zone zone) {
  for (Entry& entry : entries_[zone]) enqueue(zone, entry);
}

std::optional<States> StateSet::take() {
  while (queued_ > 0) {
    while (queues_[turn_].empty()) ++turn_;
    const Zone zone = queues_[turn_].back();
    queues_[turn_].pop_back();
    --queued_;
    // It is gone if another has outdone it since.
    for (Entry& entry : entries_[zone]) {
      if (!entry.waiting || queueOf(entry.condition) != turn_) continue;
      entry.waiting = false;
      return States{zone, entry.box, entry.condition};
    }
  }
  return std::nullopt;
}

std::size_t StateSet::queueOf(const Condition& condition) const {
  return condition.age > 0 ? phases_ + condition.age : condition.phase;
}

void StateSet::enqueue(Zone zone, Entry& entry) {
  if (std::exchange(entry.waiting, true)) return;
  const std::size_t queue = queueOf(entry.condition);
  if (queue >= queues_.size()) queues_.resize(queue + 1);
  queues_[queue].push_back(zone);
  turn_ = std::min(turn_, queue);
  ++queued_;
}

}  // namespace echoes::analysis::proof
