#pragma once

#include <array>
#include <cstdint>

#include "analysis/solver/search_node.hpp"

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
};
inline constexpr int kFeatureKinds = 7;

/// One feature of a node. Every key also covers the casts used, the ember and the player's tile.
struct FeatureKey {
  FeatureKind kind = FeatureKind::Place;
  std::uint64_t key = 0;
  /// Of two nodes with one key, the higher has more time in hand.
  int merit = 0;
};

/// The features that a node has.
class FeatureKeys {
 public:
  FeatureKeys(const Level& level, const Room& room, const SearchNode& node);

  [[nodiscard]] const FeatureKey* begin() const { return all_.data(); }
  [[nodiscard]] const FeatureKey* end() const { return all_.data() + count_; }

 private:
  template <typename... Details>
  void add(FeatureKind kind, int merit, Details... details);
  void addEchoFeatures(const SearchNode& node);
  void addRecording(const Level& level, const SearchNode& node);

  std::uint64_t common_ = 0;
  int count_ = 0;
  /// Each echo can be a foothold.
  std::array<FeatureKey, kFeatureKinds + world::kMaxEchoes - 1> all_;
};

}  // namespace echoes::analysis
