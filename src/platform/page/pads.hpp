#pragma once

#include <chrono>

namespace echoes::platform::page {

/// Call at a pad's press: `rumble` shakes the pad that is being worked at this moment.
void notePadInUse();
/// False in a browser that can shake no pad.
[[nodiscard]] bool canRumble();
/// The strength is 0 to 1.
void rumble(float strength, std::chrono::milliseconds length);

}  // namespace echoes::platform::page
