#pragma once

#include <array>
#include <vector>

#include "gfx/view/coordinates.hpp"

namespace echoes::gfx {

/// Which of an act's landmarks stands behind which part of a map. The map's longer way is cut into stages,
/// mostly at its waystones, and each has another landmark than the last. Of the tiles, only the start and the
/// waystones count.
class Itinerary {
 public:
  /// Landmark 0 is the act's main one.
  static constexpr int kLandmarks = 4;
  /// How plainly each is seen, 0..1.
  using Shares = std::array<float, kLandmarks>;

  /// The main landmark all the way.
  Itinerary() = default;
  explicit Itinerary(const world::TileGrid& grid);

  [[nodiscard]] int stages() const { return static_cast<int>(borders_.size()) + 1; }
  /// Stages count from the left, or from the top.
  [[nodiscard]] std::size_t landmarkOf(int stage) const;
  /// As the middle of the view crosses a border, one landmark sinks into the haze and the next comes out of
  /// it. A view of the whole way sees that of the start.
  [[nodiscard]] Shares sharesIn(Rect view) const;

 private:
  [[nodiscard]] int along(Pixel at) const { return climbs_ ? at.y : at.x; }
  [[nodiscard]] int stageAt(int place) const;

  bool climbs_ = false;
  /// All three are in pixels along the way. The borders ascend.
  int length_ = 0;
  int start_ = 0;
  std::vector<int> borders_;
  int seed_ = 0;
};

}  // namespace echoes::gfx
