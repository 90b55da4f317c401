#pragma once

#include <optional>

#include "platform/input/buttons.hpp"
#include "ui/layout.hpp"

namespace echoes::editor {

/// The dialog that lists every key, or a pad's button where one is in use and has one.
[[nodiscard]] ui::Dialog shortcutList(std::optional<platform::PadMake> pad);

}  // namespace echoes::editor
