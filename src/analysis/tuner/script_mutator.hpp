#pragma once

#include <optional>

#include "analysis/tuner/script_cost.hpp"

namespace echoes::analysis {

/// Tries one random change of the kind that a person would try, most often where the script is tight. Nothing
/// if it then loses.
[[nodiscard]] std::optional<Script> tryAChange(Course& course, const CostedScript& script, base::Rng& rng);

/// Tries going straight from one line of a run to a later one.
[[nodiscard]] std::optional<Script> tryACut(Course& course, const Rehearsal& run, base::Rng& rng);

}  // namespace echoes::analysis
