#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "analysis/solver/search_node.hpp"
#include "analysis/solver/terrain.hpp"

namespace echoes::analysis {

/// The recording is part of the state, so hardly any two worlds are equal. The search therefore looks
/// at a world in several coarse ways at once, and keeps one world for each thing that it sees.
enum class FeatureKind : std::uint8_t {
  Place,           ///< open doors, broken stone, and what the player stands on
  PendingPresses,  ///< the plates that live echoes have still to press
  Foothold,        ///< where an echo ends
  Moment,          ///< the newest echo's age, while riding or while a door is open
  Destination,     ///< where the newest echo has still to go
  Rhythm,          ///< the order and lengths of the newest echo's presses
  Recording,       ///< what a cast would copy
  Presses,         ///< the order of the presses that a cast would copy
  EchoEnds,        ///< roughly where both echoes end, on a map whose tiles use far echoes
};
inline constexpr int kFeatureKinds = 9;

/// One feature of a node. Every key also covers the casts used, the ember, what the player carries, and their
/// tile, at least roughly.
struct FeatureKey {
  FeatureKind kind = FeatureKind::Place;
  std::uint64_t key = 0;
  /// Of two nodes with one key, the higher has more time in hand.
  int merit = 0;
};

struct PendingPresses;

/// The features that a node has.
class FeatureKeys {
 public:
  FeatureKeys(const Terrain& terrain, const Room& room, const SearchNode& node);

  [[nodiscard]] const FeatureKey* begin() const { return all_.data(); }
  [[nodiscard]] const FeatureKey* end() const { return all_.data() + count_; }
  /// The switches that a cast could work, roughly counted, but for plates of these letters.
  [[nodiscard]] int switchesRecorded(world::Letters but) const {
    return std::popcount(recorded_.without(but).bits()) + (recordedFarSwitch_ ? 1 : 0);
  }

 private:
  template <typename... Details>
  void add(FeatureKind kind, std::uint32_t place, int merit, Details... details);
  void addEchoFeatures(const SearchNode& node, const PendingPresses& pending);
  void addEchoEnds(const SearchNode& node, const PendingPresses& pending);
  void addRecording(const Terrain& terrain, const SearchNode& node, const PendingPresses& pending);

  std::uint64_t common_ = 0;
  world::Letters recorded_;
  bool recordedFarSwitch_ = false;
  int count_ = 0;
  /// Each echo can be a foothold.
  std::array<FeatureKey, kFeatureKinds + world::kMaxEchoes - 1> all_;
};

}  // namespace echoes::analysis
