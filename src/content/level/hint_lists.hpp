#pragma once

#include <span>
#include <string>

#include "content/level/level_file.hpp"
#include "content/profile/progress.hpp"

namespace echoes::content {

/// The list that a room's hints come from. Rooms with no `room_hints` share the level's `hints`, which go by
/// the number of the first such room.
[[nodiscard]] HintList hintListOf(const LevelFile& file, int room);
[[nodiscard]] std::span<const std::string> hintsIn(const LevelFile& file, HintList list);

/// How many hints of a list are shown unasked: the one that the level opens with, and no other.
[[nodiscard]] int freeHintsIn(const LevelFile& file, HintList list);

}  // namespace echoes::content
