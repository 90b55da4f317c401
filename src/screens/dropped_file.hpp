#pragma once

#include <optional>

#include "screens/context.hpp"
#include "screens/request.hpp"

namespace echoes::screens {

/// Where a file that is dropped on the window leads: a level is played, a replay watched, and a share code
/// offered. Any other gets a warning that says why not.
[[nodiscard]] std::optional<Request> requestOfDroppedFile(const Context& context, const platform::Path& path);

}  // namespace echoes::screens
