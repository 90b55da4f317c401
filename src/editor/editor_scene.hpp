#pragma once

#include <memory>

#include "screens/context.hpp"
#include "screens/scene.hpp"

namespace echoes::editor {

/// The level editor. A file that cannot be opened is a warning, and leads back to the player's levels.
[[nodiscard]] std::unique_ptr<screens::Scene> makeEditorScene(screens::Context& context,
                                                              const screens::ToEditor& request);

}  // namespace echoes::editor
