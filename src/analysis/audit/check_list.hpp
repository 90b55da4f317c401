#pragma once

#include <vector>

#include "analysis/audit/audit_input.hpp"

namespace echoes::analysis {

/// The questions that the options ask of a level, in the order of a report. The survey must outlive them.
[[nodiscard]] std::vector<base::Job<Findings>> checkListOf(const AuditInput& input);

}  // namespace echoes::analysis
