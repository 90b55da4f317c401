#pragma once

#include <span>
#include <vector>

#include "content/level/waystone_rooms.hpp"

namespace echoes::content {

/// What a screen of any shape shows of a map.
inline constexpr world::Units kViewWidth = world::pixels(480);
inline constexpr world::Units kViewHeight = world::pixels(270);

/// How a room is shown.
struct RoomFrame {
  /// Where the room begins.
  world::Cell start;
  /// What is in view from there. It passes the map's edges only where the map is smaller.
  world::Box view;
  /// The view stays as it is while the player's feet are within this, its edges included.
  world::Box still;
};

/// One for each of the level's `roomsOf`. A view holds all that the player and the echoes do in the level's
/// solution, from where the room begins for as long as that fits, unless `room_frames` places it. It always
/// holds the room's start. It plays the solution: keep the result.
[[nodiscard]] std::vector<RoomFrame> framesOf(const LevelFile& file, std::span<const Room> rooms);

}  // namespace echoes::content
