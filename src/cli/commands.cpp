#include "cli/commands.hpp"

namespace echoes::cli {

std::vector<Command> allCommands() {
  // clang-format off
  return {
      playCommand(),
      editCommand(),
      levelsCommand(),
      runCommand(),
      selftestCommand(),
      replayCommand(),
      shareCommand(),
      shotCommand(),
      clipCommand(),
      assetsCommand(),
      solveCommand(),
      auditCommand(),
      benchCommand(),
  };
  // clang-format on
}

}  // namespace echoes::cli
