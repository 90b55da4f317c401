#pragma once

#include "analysis/audit/report.hpp"
#include "cli/output.hpp"

namespace echoes::cli {

/// One element of what `echoes audit --json` prints.
[[nodiscard]] Json jsonOfReport(const analysis::Report& report);

}  // namespace echoes::cli
