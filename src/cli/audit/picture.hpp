#pragma once

#include <string>

#include "content/level_file.hpp"
#include "dev/audit/report.hpp"

namespace echoes::cli {

/// The whole map with the solution, its echoes, the search and the faults drawn over it, and a legend.
[[nodiscard]] std::string pngOfAudit(const content::LevelFile& file, const dev::Report& report);

}  // namespace echoes::cli
