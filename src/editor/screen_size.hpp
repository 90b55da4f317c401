#pragma once

#include <functional>

#include "platform/window/screen.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// Fingers need a tablet, held either way. A mouse needs less.
[[nodiscard]] bool hasRoom(const platform::Screen& screen, bool forFingers);
/// A whole share of the screen's pixels: at least enough for text of 12 points, unless the editor would not
/// then fit.
[[nodiscard]] platform::Size canvasSizeOn(const platform::Screen& screen);
/// What stands in for the editor while it has no room.
[[nodiscard]] ui::Dialog noRoomDialog(bool handheld, bool unsaved, const std::function<void()>& leave);

}  // namespace echoes::editor
