#pragma once

#include "analysis/audit/audit.hpp"
#include "cli/command.hpp"

namespace echoes::cli {

/// `echoes audit --tune`: prints the script of `--script` or `--room`, or else all the level's as TOML.
[[nodiscard]] ExitStatus printTuned(const Arguments& arguments, const analysis::AuditRequest& request);

}  // namespace echoes::cli
