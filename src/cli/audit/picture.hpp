#pragma once

#include <string>

#include "analysis/audit/report.hpp"
#include "content/level/level_file.hpp"

namespace echoes::cli {

/// The whole map with the solution, its echoes, the search and the faults drawn over it, and a legend.
[[nodiscard]] std::string pngOfAudit(const content::LevelFile& file, const analysis::Report& report);

}  // namespace echoes::cli
