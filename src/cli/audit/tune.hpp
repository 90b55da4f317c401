#pragma once

#include "cli/command.hpp"
#include "dev/audit/audit.hpp"

namespace echoes::cli {

/// `echoes audit --tune`: prints the script of `--script` or `--room`, or else all the level's as TOML.
[[nodiscard]] ExitStatus printTuned(const Arguments& arguments, const dev::AuditRequest& request);

}  // namespace echoes::cli
