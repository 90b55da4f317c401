#pragma once

#include <vector>

#include "cli/command.hpp"

namespace echoes::cli {

/// Every command, in the order of `--help`.
[[nodiscard]] std::vector<Command> allCommands();

// Each is in a file of its own, in commands/.
[[nodiscard]] Command playCommand();
[[nodiscard]] Command levelsCommand();
[[nodiscard]] Command runCommand();
[[nodiscard]] Command selftestCommand();
[[nodiscard]] Command shotCommand();
[[nodiscard]] Command clipCommand();
[[nodiscard]] Command solveCommand();
[[nodiscard]] Command auditCommand();
[[nodiscard]] Command benchCommand();
[[nodiscard]] Command replayCommand();
[[nodiscard]] Command editCommand();
[[nodiscard]] Command shareCommand();
[[nodiscard]] Command assetsCommand();

}  // namespace echoes::cli
