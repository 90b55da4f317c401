#pragma once

namespace echoes::platform {

/// If SDL has no mapping for a device that looks like a pad, gives it the layout of most cheap ones. True if
/// it did.
[[nodiscard]] bool guessMapping(int deviceIndex);

}  // namespace echoes::platform
