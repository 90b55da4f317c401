#pragma once

#include <vector>

#include "cli/command.hpp"

namespace echoes::cli {

// Each is in the file that has its name, in commands/.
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
[[nodiscard]] Command wordsCommand();
[[nodiscard]] Command backupCommand();
[[nodiscard]] Command restoreCommand();

/// In the order of `--help`.
[[nodiscard]] inline std::vector<Command> allCommands() {
  return {playCommand(),     editCommand(),   levelsCommand(), runCommand(),
          selftestCommand(), replayCommand(), shareCommand(),  shotCommand(),
          clipCommand(),     assetsCommand(), wordsCommand(),  backupCommand(),
          restoreCommand(),  solveCommand(),  auditCommand(),  benchCommand()};
}

}  // namespace echoes::cli
