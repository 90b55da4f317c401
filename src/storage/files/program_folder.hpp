#pragma once

#include <optional>

#include "storage/files/paths.hpp"

namespace echoes::storage {

/// The folder that the running program is in, where the system has such a thing.
[[nodiscard]] std::optional<Path> programFolder();

}  // namespace echoes::storage
