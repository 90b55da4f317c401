#pragma once

#include <optional>

#include "analysis/audit/finding.hpp"

namespace echoes::analysis {

/// The steps searched for a shortcut in each room. Every other search takes a share of the same figure.
inline constexpr Effort kQuickSteps = 1'500'000;
inline constexpr Effort kDeepSteps = 200'000'000;

struct AuditOptions {
  /// Searches longer where a room needs it, and fails a level on "not known".
  bool deep = false;
  /// In place of `kQuickSteps` or `kDeepSteps`.
  std::optional<Effort> steps;
  Checks checks = kAllChecks;
  /// Only this room, counted from 1; 0 for every room and the level as a whole.
  int room = 0;
  /// 0 for a level in no act. Mashing is not asked of act one.
  int act = 0;
  Seed seed = 1;

  [[nodiscard]] Effort budget() const { return steps.value_or(deep ? kDeepSteps : kQuickSteps); }
};

}  // namespace echoes::analysis
