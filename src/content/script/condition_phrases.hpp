#pragma once

#include <array>
#include <string_view>

namespace echoes::content {

/// How each `ConditionKind` is written, in its order. N stands for a number and A for a door's letter.
inline constexpr auto kConditionPhrases =
    std::to_array<std::string_view>({"x is N", "y is N", "peak", "grounded", "airborne", "riding",
                                     "echo holds", "door A opens", "door A closes", "cleared"});

}  // namespace echoes::content
