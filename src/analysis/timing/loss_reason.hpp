#pragma once

#include "analysis/story/story.hpp"
#include "analysis/timing/playback.hpp"
#include "analysis/timing/timing_window.hpp"
#include "base/job.hpp"

namespace echoes::analysis {

/// Why a script does not win: how and on which line it ends, after the cause if one can be seen.
/// `meant` is the story of the win that it strays from, or is empty.
base::Job<Loss> explainLoss(Course course, const content::Script& script, const Story& meant);

/// The story of a script, from the start of a course to its end. It stops at a `respawn`.
[[nodiscard]] Story storyOf(const Course& course, const content::Script& script);

}  // namespace echoes::analysis
