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

std::size_t bytesOf(const Trial& trial) {
  // Each trial may hold a niche in every view.
  return sizeof(Trial) + trial.way.capacity() * sizeof(Trial::Stretch) + std::size_t{64} * kViewCount;
}

}  // namespace

Archive::Archive(const world::Level& level, const Task& task, std::size_t memory)
    : level_(&level), task_(task), memory_(memory), ledger_(level.grid(), task), table_(1024, kNone) {}

Archive::NicheIndex& Archive::slotFor(std::uint64_t key) {
  const std::size_t mask = table_.size() - 1;
  auto index = static_cast<std::size_t>(key & mask);
  while (table_[index] != kNone && niches_[table_[index]].key != key) index = (index + 1) & mask;
  return table_[index];
}

void Archive::growTable() {
  table_.assign(table_.size() * 2, kNone);
  for (std::size_t index = 0; index < niches_.size(); ++index) {
    slotFor(niches_[index].key) = static_cast<NicheIndex>(index);
  }
}

Archive::TrialIndex Archive::keep(const Trial& trial) {
  if (vacant_.empty()) {
    kept_.emplace_back(0, trial);
    bytesKept_ += bytesOf(kept_.back().trial);
    return static_cast<TrialIndex>(kept_.size() - 1);
  }
  const TrialIndex index = vacant_.back();
  vacant_.pop_back();
  kept_[index].trial = trial;
  bytesKept_ += bytesOf(kept_[index].trial);
  return index;
}

void Archive::release(TrialIndex index) {
  if (--kept_[index].holders > 0) return;
  bytesKept_ -= bytesOf(kept_[index].trial);
  vacant_.push_back(index);
}

std::size_t Archive::frontOf(const Trial& trial) {
  const Standing standing = ledger_.standingOf(trial);
  const int promised = std::popcount(trial.platesAhead().bits());
  const auto found = std::ranges::find_if(
      fronts_, [&](const Front& front) { return front.standing == standing && front.promised == promised; });
  if (found != fronts_.end()) return static_cast<std::size_t>(found - fronts_.begin());
  fronts_.push_back({standing, promised});
  return fronts_.size() - 1;
}

void Archive::enlist(NicheIndex niche, View view, std::size_t front) {
  fronts_[front].niches[static_cast<std::size_t>(view)].push_back(niche);
  ++fronts_[front].size;
}

bool Archive::offer(const Trial& trial, base::Dice& dice) {
  if (ledger_.record(trial)) forgive(trial.world.casts);
  if (niches_.size() * 2 > table_.size()) growTable();

  const bool upset = dice.oneIn(kUpsetOdds);
  bool gained = false;
  TrialIndex kept = kNone;
  for (const Sighting& sighting : Sightings(*level_, task_, trial)) {
    NicheIndex& slot = slotFor(sighting.key);
    const bool isNew = slot == kNone;
    const bool isBetter = !isNew && sighting.merit > niches_[slot].merit;
    const bool unseats = !isNew && upset && sighting.merit * 8 >= niches_[slot].merit * 7;
    if (!isNew && !isBetter && !unseats) continue;

    if (kept == kNone) kept = keep(trial);
    ++kept_[kept].holders;
    if (isNew) {
      slot = static_cast<NicheIndex>(niches_.size());
      niches_.push_back({sighting.key, kept, sighting.merit});
      enlist(slot, sighting.view, frontOf(trial));
    } else {
      Niche& niche = niches_[slot];
      release(std::exchange(niche.trial, kept));
      if (isBetter) niche.picks /= 2;
      niche.merit = std::max(niche.merit, sighting.merit);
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

const Trial& Archive::pick(base::Dice& dice) {
  if (bytesKept_ > memory_) thinOut(dice);
  while (true) {
    pickedFront_ = neediestFront();
    const auto view = static_cast<View>(dice.below(kViewCount));
    std::vector<NicheIndex>& listed = fronts_[pickedFront_].niches[static_cast<std::size_t>(view)];
    if (listed.empty()) continue;

    int place = dice.below(static_cast<int>(listed.size()));
    for (int round = 1; round < kContenders; ++round) {
      const int rival = dice.below(static_cast<int>(listed.size()));
      if (niches_[listed[rival]].picks < niches_[listed[place]].picks) place = rival;
    }
    const NicheIndex index = listed[place];
    const Trial& trial = kept_[niches_[index].trial].trial;
    if (ledger_.standingOf(trial) == fronts_[pickedFront_].standing) {
      ++niches_[index].picks;
      return trial;
    }
    // A cheaper way to its tile, or out of its room, has been found since it was listed.
    listed[place] = listed.back();
    listed.pop_back();
    --fronts_[pickedFront_].size;
    enlist(index, view, frontOf(trial));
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
void Archive::thinOut(base::Dice& dice) {
  const std::vector<Niche> before = std::exchange(niches_, {});
  std::ranges::fill(table_, kNone);
  for (Front& front : fronts_) {
    front.size = 0;
    for (std::size_t view = 0; view < front.niches.size(); ++view) {
      const bool precious = front.standing.spare == 0 && static_cast<View>(view) == View::Place;
      for (const NicheIndex index : std::exchange(front.niches[view], {})) {
        const bool isStart = index == 0;
        if (!isStart && (precious ? dice.oneIn(16) : !dice.oneIn(3))) {
          release(before[index].trial);
          continue;
        }
        const auto moved = static_cast<NicheIndex>(niches_.size());
        niches_.push_back(before[index]);
        slotFor(before[index].key) = moved;
        front.niches[view].push_back(moved);
        ++front.size;
      }
    }
  }
}

}  // namespace echoes::analysis
