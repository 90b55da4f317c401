#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "analysis/solver/cell_map.hpp"
#include "analysis/solver/feature_keys.hpp"

namespace echoes::analysis {

/// How a node's casts compare with the cheapest ways known.
struct CastComparison {
  /// The fewest casts known to reach the player's tile.
  int reach = 0;
  /// The casts spent beyond those.
  int spare = 0;
  /// It carries the ember, and a win needs it.
  bool ember = false;
  /// A later waystone has been reached with no more casts than it has spent.
  bool roomPassed = false;

  bool operator==(const CastComparison&) const = default;
};

/// The fewest casts known to reach each place.
class FewestCasts {
 public:
  /// With `inOrder`, the waystones that it meets are taken to be the level's rooms, from its first.
  FewestCasts(const world::TileGrid& grid, const Room& room, bool inOrder = true);

  /// True if its tile had been reached before, but only with more casts.
  bool record(const SearchNode& node);
  [[nodiscard]] CastComparison compare(const SearchNode& node) const;
  [[nodiscard]] int advances() const { return advances_; }

 private:
  /// Nodes are compared only with those that carry the same, the ember included.
  struct Records {
    /// By `carriedIn`.
    std::vector<CellMap<int>> tiles;
    /// In the order found, which is taken for the order of the rooms.
    std::vector<world::Checkpoint> checkpoints;
  };

  [[nodiscard]] bool carriesEmber(const SearchNode& node) const { return needsEmber_ && node.world.ember; }

  int advances_ = 0;
  bool needsEmber_;
  bool fromStart_;
  /// Without the ember, and with it if a win needs it.
  std::vector<Records> records_;
};

/// The nodes worth going back to, and the choice of which one comes next.
///
/// Each feature key seen has an entry, which holds one node. Entries are grouped by their `CastComparison`
/// and the number of letters that their echoes, and their recordings, will press. The groups share the
/// effort, so a room newly reached or a rare set of presses gets as much as each group before it had, however
/// few its entries.
class NodeArchive {
 public:
  /// The terrain and the room must outlive it. `leavesRoomsBehind` gives less effort to those that it has
  /// passed.
  NodeArchive(const Terrain& terrain, const Room& room, std::size_t memory, bool leavesRoomsBehind);

  /// Keeps the node in each entry that it is the first or the best to fill. True if there was one.
  bool offer(const SearchNode& node, base::Rng& rng);
  /// A node to play on from. Something must have been offered first.
  [[nodiscard]] const SearchNode& pick(base::Rng& rng);
  /// Charges the group of the last pick.
  void charge(Effort effort) { groups_[pickedGroup_].spent += effort; }
  /// Whether fewer casts are known to reach the player's tile.
  [[nodiscard]] bool isWasteful(const SearchNode& node) const { return fewest_.compare(node).spare > 0; }
  /// Counts the times that a tile has been reached for the first time, or with fewer casts.
  [[nodiscard]] int advances() const { return fewest_.advances(); }
  [[nodiscard]] std::size_t bytes() const { return kept_.size() * sizeof(KeptNode); }

 private:
  using NodeIndex = std::int32_t;
  using EntryIndex = std::int32_t;

  struct ArchiveEntry {
    std::uint64_t key = 0;
    NodeIndex node = 0;
    int merit = 0;
    int picks = 0;
    /// From the room's end.
    int distance = 0;
  };
  /// What a node has in hand.
  struct Prospects {
    /// The letters that its echoes have still to press, and the further switches that a cast would work.
    int pending = 0;
    int recorded = 0;
    /// The player keeps a door open by being in it.
    bool inDoor = false;

    bool operator==(const Prospects&) const = default;
  };
  struct Group {
    CastComparison casts;
    Prospects prospects;
    /// Its share of the effort is halved this many times.
    int handicap = 0;
    Effort spent = 0;
    int size = 0;
    std::array<std::vector<EntryIndex>, kFeatureKinds> entries;
  };
  struct KeptNode {
    int holders = 0;
    SearchNode node;
  };

  [[nodiscard]] EntryIndex& slotFor(std::uint64_t key);
  void growTable();
  [[nodiscard]] NodeIndex keep(const SearchNode& node);
  void release(NodeIndex index);
  [[nodiscard]] std::size_t groupOf(const SearchNode& node, Prospects prospects);
  [[nodiscard]] static Prospects prospectsOf(const SearchNode& node, const FeatureKeys& features);
  [[nodiscard]] std::size_t leastSearchedGroup() const;
  [[nodiscard]] int mostPromisingOf(const std::vector<EntryIndex>& listed, base::Rng& rng) const;
  void addToGroup(EntryIndex entry, FeatureKind kind, std::size_t group);
  void discountEffort(int reach);
  void thinOut(base::Rng& rng);

  const Terrain& terrain_;
  const Room& room_;
  std::size_t memory_;
  std::size_t bytesKept_ = 0;
  FewestCasts fewest_;
  std::deque<KeptNode> kept_;
  std::vector<NodeIndex> vacant_;
  std::vector<ArchiveEntry> entries_;
  /// Open addressing over `entries_`; -1 is empty.
  std::vector<EntryIndex> table_;
  std::vector<Group> groups_;
  std::size_t pickedGroup_ = 0;
};

}  // namespace echoes::analysis
