#pragma once

#include <string>

#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::content {

/// The JSON object that `--trace` writes for the step just played, and a newline.
[[nodiscard]] std::string traceLine(const world::World& world, const world::Events& events);

}  // namespace echoes::content
