#include "analysis/proof/state_set.hpp"

namespace echoes::analysis::proof {

StateSet::StateSet(const world::TileGrid& grid, int phases)
    : entries_(grid), phases_(phases), queues_(phases) {}

void StateSet::add(const States& states) {
  std::vector<Entry>& entries = entries_[states.zone];
  const int count = static_cast<int>(entries.size());
  int same = count;
  for (int index = count - 1; index >= 0; --index) {
    const Entry& entry = entries[index];
    if (!entry.condition.covers(states.condition)) continue;
    if (holds(entry.box, states.box)) return;
    if (entry.condition == states.condition) same = index;
  }
  if (same == count) entries.push_back({states.box, states.condition});
  entries[same].box = hullOf(entries[same].box, states.box);
  enqueue(states.zone, same);
}

void StateSet::revisit(Zone zone) {
  const std::vector<Entry>& entries = entries_[zone];
  for (int index = 0; index < std::ssize(entries); ++index) {
    const Entry& entry = entries[index];
    const bool outdone = std::ranges::any_of(entries, [&](const Entry& other) {
      return &other != &entry && other.condition.covers(entry.condition) && holds(other.box, entry.box);
    });
    if (!outdone) enqueue(zone, index);
  }
}

std::optional<States> StateSet::take() {
  if (waiting_ == 0) return std::nullopt;
  while (queues_[turn_].empty()) turn_ = (turn_ + 1) % queues_.size();
  const auto [zone, index] = queues_[turn_].back();
  queues_[turn_].pop_back();
  --waiting_;
  Entry& entry = entries_[zone][index];
  entry.waiting = false;
  return States{zone, entry.box, entry.condition};
}

void StateSet::enqueue(Zone zone, int index) {
  Entry& entry = entries_[zone][index];
  if (std::exchange(entry.waiting, true)) return;
  const std::size_t queue = entry.condition.age > 0 ? phases_ + entry.condition.age : entry.condition.phase;
  if (queue >= queues_.size()) queues_.resize(queue + 1);
  queues_[queue].emplace_back(zone, index);
  ++waiting_;
}

}  // namespace echoes::analysis::proof
