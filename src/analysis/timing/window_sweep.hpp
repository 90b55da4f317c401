#pragma once

#include <vector>

#include "analysis/timing/playback.hpp"
#include "analysis/timing/timing_window.hpp"
#include "base/job.hpp"

namespace echoes::analysis {

/// The narrowest window that is fair, in steps or pixels.
inline constexpr int kFairWidth = 24;
inline constexpr int kFairEmberWidth = 16;

/// The window of each decision that a winning script reaches. A sweep stops once it is `enough` wide.
base::Job<std::vector<TimingWindow>> sweepAll(Course course, const content::Script& script, int enough);

/// The window of one line, which must be a decision.
base::Job<TimingWindow> sweepLine(Course course, const content::Script& script, int index, int enough);

/// The narrowest window whose width is known, or else the narrowest. Null if there are none.
[[nodiscard]] const TimingWindow* tightestOf(const std::vector<TimingWindow>& windows);

}  // namespace echoes::analysis
