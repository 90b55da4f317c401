#pragma once

#include <optional>

#include "platform/input/keys_and_buttons.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// Lists every key, or a pad's button where one is in use and has one.
[[nodiscard]] ui::Dialog shortcutList(std::optional<platform::PadMake> pad);
/// Lists the gestures, and names every icon, since a finger cannot rest on one for its tip.
[[nodiscard]] ui::Dialog gestureList();

}  // namespace echoes::editor
