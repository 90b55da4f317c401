#pragma once

#include <optional>

#include "game/context.hpp"
#include "game/scene_request.hpp"

namespace echoes::game {

/// Where a file that is dropped on the window leads: a level is played, a replay watched, and a share code
/// offered. Any other gets a warning that says why not.
[[nodiscard]] std::optional<Request> requestOfDroppedFile(const Context& context, const storage::Path& path);

}  // namespace echoes::game
