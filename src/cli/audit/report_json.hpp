#pragma once

#include "cli/output.hpp"
#include "dev/audit/report.hpp"

namespace echoes::cli {

/// One element of what `echoes audit --json` prints.
[[nodiscard]] Json jsonOfReport(const dev::Report& report);

}  // namespace echoes::cli
