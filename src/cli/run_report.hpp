#pragma once

#include <optional>

#include "cli/output.hpp"
#include "content/script/script_player.hpp"

/// What `run` and `replay` share.
namespace echoes::cli {

/// Plays a script, and writes the file of `traceOption` if one was named.
[[nodiscard]] content::RunResult runTraced(const Arguments& arguments, const world::Level& level,
                                           const content::Script& script, const world::World& from,
                                           std::optional<world::Cell> endWaystone = {});

[[nodiscard]] Json jsonOfRun(const content::RunResult& result);
/// "cleared in 298 steps (4.97 s), 1 cast", and a newline.
[[nodiscard]] std::string textOfRun(const content::RunResult& result);

}  // namespace echoes::cli
