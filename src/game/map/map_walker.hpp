#pragma once

#include <deque>

#include "game/map/map_stops.hpp"

namespace echoes::game {

/// The spirit on the map. It keeps to the paths, and runs the faster the further it has to go.
class MapWalker {
 public:
  /// The stops must outlive it.
  MapWalker(std::span<const MapStop> stops, StopIndex at) : stops_(stops), from_(at) {}

  /// It first finishes the stretch that it is on.
  void headFor(StopIndex stop);
  void step();

  [[nodiscard]] bool walking() const { return !way_.empty(); }
  [[nodiscard]] gfx::Figure figure() const;

 private:
  [[nodiscard]] gfx::Vec2 place() const;

  std::span<const MapStop> stops_;
  StopIndex from_;
  std::deque<StopIndex> way_;
  /// Of the stretch to the next stop, 0..1.
  float share_ = 0;
  world::Facing facing_ = world::Facing::Right;
  int time_ = 0;
};

}  // namespace echoes::game
