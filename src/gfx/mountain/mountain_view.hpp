#pragma once

#include <optional>
#include <vector>

#include "gfx/actors/figures.hpp"
#include "gfx/mountain/mountain_art.hpp"

namespace echoes::gfx::mountain {

/// One stop on the map, and the path that leads to it.
struct StopLook {
  Pixel at;
  std::optional<Pixel> from;
  StopFrame frame = StopFrame::Shut;
  /// How much of its path is open, 0..1.
  float reached = 0;
  /// It is open, and has never been entered.
  bool fresh = false;
  bool skipped = false;
  bool onPar = false;
  bool ember = false;
  bool secret = false;
  /// The embers that would open it, if that is what it waits for.
  int price = 0;
};

/// Clouds over a side road. `cover` is 1 until it opens, and they part as it falls to 0.
struct Overcast {
  std::size_t sideRoad = 0;
  float cover = 1;
};

struct MountainState {
  Hour hour = Hour::Night;
  std::vector<StopLook> stops;
  std::vector<Overcast> clouds;
  /// How many of `kBeacons` burn. Once all do, lanterns rise over the mountain.
  std::size_t beacons = 0;
  Figure spirit;
  Pixel cursor;
};

/// A point of the path between two stops, from 0 at the first to 1 at the second. The path bends a little.
[[nodiscard]] Vec2 alongPath(Pixel from, Pixel to, float share);

/// Covers the canvas, also where its view is off the picture.
void drawMountain(const WorldCanvas& canvas, const MountainState& state);

}  // namespace echoes::gfx::mountain
