#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "world/geometry.hpp"
#include "world/tiles.hpp"

/// How the tools put places and amounts into words.
namespace echoes::analysis {

/// "12,7": the column and the row, counted from 0.
[[nodiscard]] std::string placeOf(world::Cell cell);

/// "1 cast", "2 casts".
[[nodiscard]] std::string countOf(std::int64_t count, std::string_view noun);

/// "950 steps", "40 thousand steps", "2.5 million steps".
[[nodiscard]] std::string roughSteps(std::int64_t steps);

/// "plate a", "plates a and c".
[[nodiscard]] std::string platesNamed(world::Letters letters);
/// "door A", "doors A and C".
[[nodiscard]] std::string doorsNamed(world::Letters letters);

}  // namespace echoes::analysis
