#pragma once

#include "editor/editor_scene.hpp"

namespace echoes::editor {

/// `path` is as `game::ToEditor::wholePack` says.
[[nodiscard]] std::unique_ptr<game::Scene> makePackScene(game::Context& context, const storage::Path& path,
                                                         AnalysisBudget budget);

}  // namespace echoes::editor
