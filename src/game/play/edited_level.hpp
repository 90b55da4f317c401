#pragma once

#include <optional>

#include "game/context.hpp"

namespace echoes::game {

/// The level in a file that has just changed. If it cannot be played, the player is told why.
[[nodiscard]] std::optional<content::LevelFile> readEditedLevel(const Context& context,
                                                                const storage::Path& path);

}  // namespace echoes::game
