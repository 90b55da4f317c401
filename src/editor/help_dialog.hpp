#pragma once

#include <optional>
#include <vector>

#include "platform/input/keys_and_buttons.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// One for each tile of the registry, for the legend that both lists end with. They must outlive the dialog.
using TilePictures = std::vector<gfx::Texture>;

/// Lists every key, or a pad's button where one is in use and has one.
[[nodiscard]] ui::Dialog shortcutList(const TilePictures& tiles, std::optional<platform::PadMake> pad);
/// Lists the gestures, and names every icon, since a finger cannot rest on one for its tip.
[[nodiscard]] ui::Dialog gestureList(const TilePictures& tiles);

}  // namespace echoes::editor
