#pragma once

#include <vector>

#include "gfx/mountain/places.hpp"
#include "gfx/sprite_slot.hpp"

/// The pictures of the map. Each of the first three is as large as `kPicture`.
namespace echoes::gfx::mountain {

/// It is night until the great lantern is lit.
enum class Hour : std::uint8_t { Night, Dawn };

/// The sky, and the ranges and clouds behind the mountain.
[[nodiscard]] Image paintSky(Hour hour);
/// The mountain itself, with its hollows.
void addRock(Image& picture, Hour hour);
/// What stands on it: a building for each act, trees, and something under each stop.
void addLandmarks(Image& picture);

/// The frames of the "map_stop" slot.
enum class StopFrame : std::uint8_t { Shut, Open, Cleared, TrialShut, TrialOpen, TrialCleared };

[[nodiscard]] std::vector<Slot> slots();

}  // namespace echoes::gfx::mountain
