#pragma once

#include "platform/input/event.hpp"
#include "platform/window/screen.hpp"

namespace echoes::platform::page {

/// The screen, with what only the page knows of it: its insets, and whether it is held in the hand.
[[nodiscard]] Screen described(Screen screen);
/// Whether the finger that has just gone was taken away by the system. SDL reports that as a lift.
[[nodiscard]] bool wasCancelled(FingerId finger);

}  // namespace echoes::platform::page
