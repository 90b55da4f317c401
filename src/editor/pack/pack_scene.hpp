#pragma once

#include "editor/editor_scene.hpp"

namespace echoes::editor {

[[nodiscard]] std::unique_ptr<game::Scene> makePackScene(game::Context& context,
                                                         const game::ToEditor& request,
                                                         AnalysisBudget budget);

}  // namespace echoes::editor
