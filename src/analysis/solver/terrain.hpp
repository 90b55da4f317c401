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
  /// something to a body or to a cast.
  [[nodiscard]] const DistanceField* wayToALandmark(world::Cell from, base::Rng& rng);

  /// Whether some tile here can make use of an echo that is out of the player's reach and on no plate.
  [[nodiscard]] bool usesFarEchoes() const { return usesFarEchoes_; }

 private:
  struct Landmark {
    std::vector<world::Cell> cells;
    /// Made when first asked for.
    std::optional<DistanceField> way;
  };

  void findLandmarks(world::Cell start);

  const Level& level_;
  Footing footing_;
  DistanceField toEnd_;
  std::optional<DistanceField> toEmber_;
  std::vector<Landmark> landmarks_;
  bool usesFarEchoes_ = false;
};

}  // namespace echoes::analysis
