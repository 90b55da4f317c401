#include "analysis/solver/node_archive.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "analysis/solver/tile_roles.hpp"

namespace echoes::analysis {
namespace {

constexpr int kUnreached = std::numeric_limits<int>::max();

constexpr std::int32_t kNone = -1;
/// A pick is the least tried of this many entries.
constexpr int kCandidates = 8;
/// How rarely a pick also counts the distance from the room's end, a tile's walk being as bad as one try.
constexpr int kHeadForTheEndOdds = 3;
/// A group's list of one kind of feature is picked from less often while it is shorter than this.
constexpr int kEntriesForAFullShare = 40;
/// How rarely a node takes an entry from one just as good, so that the recordings kept go on changing.
constexpr int kReplaceEqualOdds = 12;
/// A room that has been passed gets a share halved this many times: an echo might still be worth bringing
/// from it.
constexpr int kPassedRoomHandicap = 4;

std::size_t bytesOf(const SearchNode& node) {
  // Each node may hold an entry of every kind.
  return sizeof(SearchNode) + node.way.capacity() * sizeof(SearchNode::KeyRun) +
         std::size_t{64} * kFeatureKinds;
}

}  // namespace

FewestCasts::FewestCasts(const world::TileGrid& grid, const Room& room, bool inOrder)
    : needsEmber_(room.needsEmber()),
      fromStart_(inOrder && grid.at(room.start) == world::Tile::Start),
      records_(needsEmber_ ? 2 : 1,
               {std::vector(std::size_t{1} << kCarried.size(), CellMap(grid, kUnreached))}) {}

bool FewestCasts::record(const SearchNode& node) {
  Records& records = records_[carriesEmber(node) ? 1 : 0];
  const world::Checkpoint& checkpoint = node.world.checkpoint;
  const auto known = std::ranges::find(records.checkpoints, checkpoint.cell, &world::Checkpoint::cell);
  if (known == records.checkpoints.end()) {
    records.checkpoints.push_back(checkpoint);
  } else {
    known->casts = std::min(known->casts, checkpoint.casts);
  }
  int& fewest = records.tiles[carriedIn(node.world.player.marks)][node.cell()];
  if (node.world.casts >= fewest) return false;
  ++advances_;
  return std::exchange(fewest, node.world.casts) != kUnreached;
}

CastComparison FewestCasts::compare(const SearchNode& node) const {
  const bool ember = carriesEmber(node);
  const Records& records = records_[ember ? 1 : 0];
  const int casts = node.world.casts;
  const int reach = std::min(records.tiles[carriedIn(node.world.player.marks)][node.cell()], casts);
  CastComparison comparison{reach, casts - reach, ember};
  // No room is behind a player who has still to find the ember.
  if (needsEmber_ && !ember) return comparison;
  // From a waystone, the next one found may be that of an earlier room.
  if (!fromStart_) return comparison;
  for (auto later = records.checkpoints.rbegin();
       later != records.checkpoints.rend() && later->cell != node.world.checkpoint.cell; ++later) {
    comparison.roomPassed = comparison.roomPassed || later->casts <= casts;
  }
  return comparison;
}

NodeArchive::NodeArchive(const Terrain& terrain, const Room& room, std::size_t memory, bool leavesRoomsBehind)
    : terrain_(terrain),
      room_(room),
      memory_(memory),
      fewest_(terrain.level().grid(), room, leavesRoomsBehind),
      table_(1024, kNone) {}

NodeArchive::EntryIndex& NodeArchive::slotFor(std::uint64_t key) {
  const std::size_t mask = table_.size() - 1;
  auto index = static_cast<std::size_t>(key & mask);
  while (table_[index] != kNone && entries_[table_[index]].key != key) index = (index + 1) & mask;
  return table_[index];
}

void NodeArchive::growTable() {
  table_.assign(table_.size() * 2, kNone);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    slotFor(entries_[index].key) = static_cast<EntryIndex>(index);
  }
}

NodeArchive::NodeIndex NodeArchive::keep(const SearchNode& node) {
  if (vacant_.empty()) {
    kept_.emplace_back(0, node);
    bytesKept_ += bytesOf(kept_.back().node);
    return static_cast<NodeIndex>(kept_.size() - 1);
  }
  const NodeIndex index = vacant_.back();
  vacant_.pop_back();
  kept_[index].node = node;
  bytesKept_ += bytesOf(kept_[index].node);
  return index;
}

void NodeArchive::release(NodeIndex index) {
  if (--kept_[index].holders > 0) return;
  bytesKept_ -= bytesOf(kept_[index].node);
  vacant_.push_back(index);
}

std::size_t NodeArchive::groupOf(const SearchNode& node, Prospects prospects) {
  const CastComparison comparison = fewest_.compare(node);
  const auto found = std::ranges::find_if(
      groups_, [&](const Group& group) { return group.casts == comparison && group.prospects == prospects; });
  if (found != groups_.end()) return static_cast<std::size_t>(found - groups_.begin());
  // Only two echoes live at once, so a third cast that has reached nothing new seldom helps.
  const int handicap = (comparison.spare > 0 ? 1 : 0) +
                       std::clamp(2 * (comparison.spare - world::kMaxEchoes), 0, 12) +
                       (comparison.roomPassed ? kPassedRoomHandicap : 0);
  groups_.push_back({comparison, prospects, handicap});
  return groups_.size() - 1;
}

void NodeArchive::addToGroup(EntryIndex entry, FeatureKind kind, std::size_t group) {
  groups_[group].entries[static_cast<std::size_t>(kind)].push_back(entry);
  ++groups_[group].size;
}

NodeArchive::Prospects NodeArchive::prospectsOf(const SearchNode& node, const FeatureKeys& features) {
  const world::Letters ahead = node.platesAhead();
  return {.pending = std::popcount(ahead.bits()),
          .recorded = features.switchesRecorded(ahead),
          .inDoor = node.world.openDoors != node.world.heldPlates};
}

bool NodeArchive::offer(const SearchNode& node, base::Rng& rng) {
  if (fewest_.record(node)) discountEffort(node.world.casts);
  if (entries_.size() * 2 > table_.size()) growTable();

  const bool replacesEqual = rng.oneIn(kReplaceEqualOdds);
  bool gained = false;
  NodeIndex kept = kNone;
  const FeatureKeys features(terrain_, room_, node);
  for (const FeatureKey& feature : features) {
    EntryIndex& slot = slotFor(feature.key);
    const bool isNew = slot == kNone;
    const bool isBetter = !isNew && feature.merit > entries_[slot].merit;
    const bool replaces = !isNew && replacesEqual && feature.merit * 8 >= entries_[slot].merit * 7;
    if (!isNew && !isBetter && !replaces) continue;

    if (kept == kNone) kept = keep(node);
    ++kept_[kept].holders;
    if (isNew) {
      slot = static_cast<EntryIndex>(entries_.size());
      entries_.push_back(
          {feature.key, kept, feature.merit, 0, terrain_.wayOn(node.world.ember).at(node.cell())});
      addToGroup(slot, feature.kind, groupOf(node, prospectsOf(node, features)));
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

std::size_t NodeArchive::leastSearchedGroup() const {
  std::size_t chosen = 0;
  Effort least = std::numeric_limits<Effort>::max();
  for (std::size_t index = 0; index < groups_.size(); ++index) {
    const Group& group = groups_[index];
    const Effort weighted = (group.spent + 1000) << group.handicap;
    if (weighted >= least || group.size == 0 || group.casts.reach + group.casts.spare > room_.maxCasts)
      continue;
    least = weighted;
    chosen = index;
  }
  return chosen;
}

/// The place in the list of the least tried of a few, or now and then of one that is near the room's end.
int NodeArchive::mostPromisingOf(const std::vector<EntryIndex>& listed, base::Rng& rng) const {
  const bool headsForTheEnd = rng.oneIn(kHeadForTheEndOdds);
  int chosen = 0;
  Effort least = std::numeric_limits<Effort>::max();
  for (int round = 0; round < kCandidates; ++round) {
    const int place = rng.below(static_cast<int>(listed.size()));
    const ArchiveEntry& entry = entries_[listed[place]];
    const Effort price = Effort{entry.picks} * DistanceField::kWalk + (headsForTheEnd ? entry.distance : 0);
    if (price >= least) continue;
    least = price;
    chosen = place;
  }
  return chosen;
}

const SearchNode& NodeArchive::pick(base::Rng& rng) {
  if (bytesKept_ > memory_) thinOut(rng);
  pickedGroup_ = leastSearchedGroup();
  while (true) {
    const auto kind = static_cast<FeatureKind>(rng.below(kFeatureKinds));
    std::vector<EntryIndex>& listed = groups_[pickedGroup_].entries[static_cast<std::size_t>(kind)];
    const int fullShareAt = std::min(kEntriesForAFullShare, groups_[pickedGroup_].size);
    if (rng.below(fullShareAt) >= std::ssize(listed)) continue;

    const int place = mostPromisingOf(listed, rng);
    const EntryIndex index = listed[place];
    const SearchNode& node = kept_[entries_[index].node].node;
    if (fewest_.compare(node) == groups_[pickedGroup_].casts) {
      ++entries_[index].picks;
      return node;
    }
    // A cheaper way to its tile, or out of its room, has been found since it was listed.
    listed[place] = listed.back();
    listed.pop_back();
    --groups_[pickedGroup_].size;
    addToGroup(index, kind, groupOf(node, groups_[pickedGroup_].prospects));
    if (groups_[pickedGroup_].size == 0) pickedGroup_ = leastSearchedGroup();
  }
}

/// What these groups have had was spent on tiles that now belong to others, so it slowly stops counting.
void NodeArchive::discountEffort(int reach) {
  for (Group& group : groups_) {
    if (group.casts.reach == reach) group.spent -= group.spent / 16;
  }
}

/// Forgets about half of the entries. The places of the cheapest routes are the last to go.
void NodeArchive::thinOut(base::Rng& rng) {
  const std::vector<ArchiveEntry> before = std::exchange(entries_, {});
  std::ranges::fill(table_, kNone);
  for (Group& group : groups_) {
    group.size = 0;
    for (std::size_t kind = 0; kind < group.entries.size(); ++kind) {
      const bool cheapestRoute =
          group.casts.spare == 0 && static_cast<FeatureKind>(kind) == FeatureKind::Place;
      for (const EntryIndex index : std::exchange(group.entries[kind], {})) {
        const bool isStart = index == 0;
        if (!isStart && (cheapestRoute ? rng.oneIn(16) : !rng.oneIn(3))) {
          release(before[index].node);
          continue;
        }
        const auto moved = static_cast<EntryIndex>(entries_.size());
        entries_.push_back(before[index]);
        slotFor(before[index].key) = moved;
        group.entries[kind].push_back(moved);
        ++group.size;
      }
    }
  }
}

}  // namespace echoes::analysis
