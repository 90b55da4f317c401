#pragma once

#include <optional>
#include <vector>

#include "analysis/route.hpp"
#include "analysis/solver/distance_field.hpp"

namespace echoes::analysis {

/// What the searches of a room know of its map before they play: the way to its end, and to each thing
/// that might be of use. Those of one thread can share it.
class Terrain {
 public:
  /// In the number of a switch that only a changed cast would work.
  static constexpr std::uint8_t kByCastTile = 128;

  /// The level must outlive it.
  Terrain(const Level& level, const Room& room);

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Footing& footing() const { return footing_; }
  /// To the room's end; to the ember first, if that is still needed.
  [[nodiscard]] const DistanceField& wayOn(bool hasEmber) const {
    return hasEmber || !toEmber_ ? toEnd_ : *toEmber_;
  }
  /// To the room's end. The first, if they are as near.
  [[nodiscard]] world::Cell nearerOf(world::Cell one, world::Cell other) const {
    return toEnd_.at(other) < toEnd_.at(one) ? other : one;
  }
  /// To a random landmark that is no long walk from here, or null. A landmark is a patch of tiles that do
  /// something to a body or to a cast, or the place from which a cast tile sends an echo to a switch.
  [[nodiscard]] const DistanceField* wayToALandmark(world::Cell from, base::Rng& rng);
  /// The same, of those in which a cast is changed, and within a walk that a recording outlasts.
  [[nodiscard]] const DistanceField* wayToAChangedCast(world::Cell from, base::Rng& rng);

  /// What a body that stands here would work, or its echo would once a cast tile had moved it: a small
  /// number for each plate's letter and each patch of stone that breaks, or 0.
  [[nodiscard]] std::uint8_t switchAt(world::Cell cell) const { return switches_[cell]; }
  /// Whether some tile here can make use of an echo that is out of the player's reach and on no plate.
  [[nodiscard]] bool usesFarEchoes() const { return usesFarEchoes_; }

 private:
  using Patch = std::vector<world::Cell>;
  struct Landmark {
    Patch cells;
    /// Made when first asked for.
    std::optional<DistanceField> way;
  };

  void findLandmarks(world::Cell start);
  [[nodiscard]] const DistanceField* wayToOneOf(std::span<Landmark> landmarks, int farthest, world::Cell from,
                                                base::Rng& rng);
  void addSwitch(const Patch& patch, std::uint8_t number);

  const Level& level_;
  Footing footing_;
  DistanceField toEnd_;
  std::optional<DistanceField> toEmber_;
  CellMap<std::uint8_t> switches_;
  /// Those in which a cast is changed come first.
  std::vector<Landmark> landmarks_;
  std::size_t changingCasts_ = 0;
  bool usesFarEchoes_ = false;
};

}  // namespace echoes::analysis
