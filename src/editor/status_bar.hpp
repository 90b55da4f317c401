#pragma once

#include <string>

#include "editor/map/map_controller.hpp"
#include "editor/unsaved_work_guard.hpp"

namespace echoes::editor {

/// Along the foot of the screen: advice at the left, and facts at the right. Returns its height.
int layOutStatusBar(ui::Layout& layout, const std::string& advice, const std::string& facts);
/// What the pointer is on, the map's size, the zoom and the file.
[[nodiscard]] std::string factsAbout(const MapController& map, const UnsavedWorkGuard& file);

}  // namespace echoes::editor
