#pragma once

#include <span>
#include <vector>

#include "content/level/waystone_rooms.hpp"
#include "gfx/view/camera.hpp"

namespace echoes::game {

/// `content::framesOf`, for the camera.
[[nodiscard]] std::vector<gfx::Framing> framingsOf(const content::LevelFile& file,
                                                   std::span<const content::Room> rooms);

}  // namespace echoes::game
