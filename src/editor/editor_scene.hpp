#pragma once

#include <memory>

#include "game/context.hpp"
#include "game/scene.hpp"

namespace echoes::editor {

/// The level editor. A file that cannot be opened is a warning, and leads back to the player's levels.
[[nodiscard]] std::unique_ptr<game::Scene> makeEditorScene(game::Context& context,
                                                           const game::ToEditor& request);

}  // namespace echoes::editor
