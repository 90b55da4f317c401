#pragma once

#include "game/map/map_stops.hpp"

namespace echoes::game {

/// One of the map's beacons burns for each so many embers.
inline constexpr int kEmbersForABeacon = 5;

/// What has opened since the player last saw the map. Each is shown once: its path lights up, its clouds
/// part, and a line says what it is. All open at once, and the player need not wait for it.
class MapNews {
 public:
  static constexpr int kSteps = 3 * world::kStepsPerSecond;

  /// It marks them as seen.
  MapNews(Context& context, std::span<const MapStop> stops);

  void step() { ++time_; }
  /// The stop to look at while it lasts.
  [[nodiscard]] std::optional<StopIndex> subject() const;
  [[nodiscard]] const std::string& words() const { return words_; }
  /// Of the words, 0..1.
  [[nodiscard]] float alpha() const;
  /// How far a stop has opened, 0..1.
  [[nodiscard]] float opening(StopIndex stop) const;

 private:
  std::vector<StopIndex> opened_;
  std::string words_;
  int time_ = 0;
};

}  // namespace echoes::game
