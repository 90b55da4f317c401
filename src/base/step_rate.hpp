#pragma once

namespace echoes::base {

/// The rules count time in steps, and the frame loop makes this many of a second.
inline constexpr int kStepsPerSecond = 60;

}  // namespace echoes::base
