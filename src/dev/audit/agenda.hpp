#pragma once

#include <vector>

#include "dev/audit/survey.hpp"

namespace echoes::dev {

/// The questions that the options ask of a level, in the order of a report. The survey must outlive them.
[[nodiscard]] std::vector<Work<Findings>> agendaOf(const Survey& survey);

}  // namespace echoes::dev
