#pragma once

#include "analysis/audit/audit.hpp"
#include "cli/audit/chosen_levels.hpp"
#include "cli/command.hpp"

/// What `echoes audit` can give besides its report.
namespace echoes::cli {

/// The whole map with the solution, its echoes, the search and the faults drawn over it, and a legend.
[[nodiscard]] std::string pngOfAudit(const content::LevelFile& file, const analysis::Report& report);

/// `echoes audit --tune`: prints the script of `--script` or `--room`, or else all the level's as TOML. With
/// `--write` they go into the level's file instead.
[[nodiscard]] ExitStatus runTuner(const Arguments& arguments, const LevelToAudit& level,
                                  const analysis::AuditOptions& options);

}  // namespace echoes::cli
