#pragma once

#include "editor/panel/panel_parts.hpp"

namespace echoes::editor {

/// The level's problems, how it is won, its kept solution, and the last try. `parts` must outlive the
/// widgets.
void layOutSolverPage(const PanelParts& parts, ui::Column& column);

}  // namespace echoes::editor
