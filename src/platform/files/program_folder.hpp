#pragma once

#include <optional>

#include "platform/files/paths.hpp"

namespace echoes::platform {

/// The folder that the running program is in, where the system has such a thing.
[[nodiscard]] std::optional<Path> programFolder();

}  // namespace echoes::platform
