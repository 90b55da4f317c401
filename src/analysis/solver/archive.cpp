#include "analysis/solver/archive.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

namespace echoes::analysis {
namespace {

constexpr std::int32_t kNone = -1;
/// A pick is the least tried of this many niches.
constexpr int kContenders = 6;
/// How rarely a trial takes a niche from one just as good, so that the recordings kept go on changing.
constexpr int kUpsetOdds = 12;
/// A room that has been passed gets a share halved this many times: an echo might still be worth bringing
/// from it.
constexpr int kOutdoneHandicap = 4;

std::size_t bytesOf(const SearchNode& node) {
  // Each trial may hold a niche in every view.
  return sizeof(SearchNode) + node.way.capacity() * sizeof(SearchNode::Stretch) +
         std::size_t{64} * kViewCount;
}

}  // namespace

Archive::Archive(const world::Level& level, const Task& task, std::size_t memory)
    : level_(&level), task_(task), memory_(memory), fewest_(level.grid(), task), table_(1024, kNone) {}

Archive::EntryIndex& Archive::slotFor(std::uint64_t key) {
  const std::size_t mask = table_.size() - 1;
  auto index = static_cast<std::size_t>(key & mask);
  while (table_[index] != kNone && entries_[table_[index]].key != key) index = (index + 1) & mask;
  return table_[index];
}

void Archive::growTable() {
  table_.assign(table_.size() * 2, kNone);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    slotFor(entries_[index].key) = static_cast<EntryIndex>(index);
  }
}

Archive::TrialIndex Archive::keep(const SearchNode& node) {
  if (vacant_.empty()) {
    kept_.emplace_back(0, node);
    bytesKept_ += bytesOf(kept_.back().node);
    return static_cast<TrialIndex>(kept_.size() - 1);
  }
  const TrialIndex index = vacant_.back();
  vacant_.pop_back();
  kept_[index].node = node;
  bytesKept_ += bytesOf(kept_[index].node);
  return index;
}

void Archive::release(TrialIndex index) {
  if (--kept_[index].holders > 0) return;
  bytesKept_ -= bytesOf(kept_[index].node);
  vacant_.push_back(index);
}

std::size_t Archive::frontOf(const SearchNode& node) {
  const CastComparison standing = fewest_.standingOf(node);
  const int promised = std::popcount(node.platesAhead().bits());
  const auto found = std::ranges::find_if(
      fronts_, [&](const Front& front) { return front.standing == standing && front.promised == promised; });
  if (found != fronts_.end()) return static_cast<std::size_t>(found - fronts_.begin());
  fronts_.push_back({standing, promised});
  return fronts_.size() - 1;
}

void Archive::enlist(EntryIndex entry, FeatureKind view, std::size_t front) {
  fronts_[front].entries[static_cast<std::size_t>(view)].push_back(entry);
  ++fronts_[front].size;
}

bool Archive::offer(const SearchNode& node, base::Rng& rng) {
  if (fewest_.record(node)) forgive(node.world.casts);
  if (entries_.size() * 2 > table_.size()) growTable();

  const bool upset = rng.oneIn(kUpsetOdds);
  bool gained = false;
  TrialIndex kept = kNone;
  for (const FeatureKey& feature : FeatureKeys(*level_, task_, node)) {
    EntryIndex& slot = slotFor(feature.key);
    const bool isNew = slot == kNone;
    const bool isBetter = !isNew && feature.merit > entries_[slot].merit;
    const bool unseats = !isNew && upset && feature.merit * 8 >= entries_[slot].merit * 7;
    if (!isNew && !isBetter && !unseats) continue;

    if (kept == kNone) kept = keep(node);
    ++kept_[kept].holders;
    if (isNew) {
      slot = static_cast<EntryIndex>(entries_.size());
      entries_.push_back({feature.key, kept, feature.merit});
      enlist(slot, feature.view, frontOf(node));
    } else {
      ArchiveEntry& entry = entries_[slot];
      release(std::exchange(entry.node, kept));
      if (isBetter) entry.picks /= 2;
      entry.merit = std::max(entry.merit, feature.merit);
    }
    gained = gained || isNew || isBetter;
  }
  return gained;
}

std::size_t Archive::neediestFront() const {
  const auto debt = [](const Front& front) {
    // Only two echoes live at once, so a third cast that has reached nothing new seldom helps.
    const int handicap = std::clamp(2 * (front.standing.spare - world::kMaxEchoes), 0, 12) +
                         (front.standing.outdone ? kOutdoneHandicap : 0);
    return front.size == 0 ? std::numeric_limits<Effort>::max() : (front.spent + 1000) << handicap;
  };
  return static_cast<std::size_t>(std::ranges::min_element(fronts_, {}, debt) - fronts_.begin());
}

const SearchNode& Archive::pick(base::Rng& rng) {
  if (bytesKept_ > memory_) thinOut(rng);
  while (true) {
    pickedFront_ = neediestFront();
    const auto view = static_cast<FeatureKind>(rng.below(kViewCount));
    std::vector<EntryIndex>& listed = fronts_[pickedFront_].entries[static_cast<std::size_t>(view)];
    if (listed.empty()) continue;

    int place = rng.below(static_cast<int>(listed.size()));
    for (int round = 1; round < kContenders; ++round) {
      const int bestRun = rng.below(static_cast<int>(listed.size()));
      if (entries_[listed[bestRun]].picks < entries_[listed[place]].picks) place = bestRun;
    }
    const EntryIndex index = listed[place];
    const SearchNode& node = kept_[entries_[index].node].node;
    if (fewest_.standingOf(node) == fronts_[pickedFront_].standing) {
      ++entries_[index].picks;
      return node;
    }
    // A cheaper way to its tile, or out of its room, has been found since it was listed.
    listed[place] = listed.back();
    listed.pop_back();
    --fronts_[pickedFront_].size;
    enlist(index, view, frontOf(node));
  }
}

/// What these fronts have had was spent on tiles that now belong to others, so it slowly stops counting.
void Archive::forgive(int reach) {
  for (Front& front : fronts_) {
    if (front.standing.reach == reach) front.spent -= front.spent / 16;
  }
}

void Archive::charge(Effort effort) { fronts_[pickedFront_].spent += effort; }

/// Forgets about half of the niches. The places of the cheapest routes are the last to go.
void Archive::thinOut(base::Rng& rng) {
  const std::vector<ArchiveEntry> before = std::exchange(entries_, {});
  std::ranges::fill(table_, kNone);
  for (Front& front : fronts_) {
    front.size = 0;
    for (std::size_t view = 0; view < front.entries.size(); ++view) {
      const bool precious = front.standing.spare == 0 && static_cast<FeatureKind>(view) == FeatureKind::Place;
      for (const EntryIndex index : std::exchange(front.entries[view], {})) {
        const bool isStart = index == 0;
        if (!isStart && (precious ? rng.oneIn(16) : !rng.oneIn(3))) {
          release(before[index].node);
          continue;
        }
        const auto moved = static_cast<EntryIndex>(entries_.size());
        entries_.push_back(before[index]);
        slotFor(before[index].key) = moved;
        front.entries[view].push_back(moved);
        ++front.size;
      }
    }
  }
}

}  // namespace echoes::analysis
