#pragma once

#include "dev/audit/scripts/playback.hpp"
#include "dev/audit/scripts/window.hpp"
#include "dev/audit/work.hpp"
#include "dev/story/story.hpp"

namespace echoes::dev {

/// Why a script does not win: how and on which line it ends, after the cause if one can be seen.
/// `meant` is the story of the win that it strays from, or is empty.
Work<Loss> explainLoss(Course course, const content::Script& script, const Story& meant);

/// The story of a script, from the start of a course to its end. It stops at a `respawn`.
[[nodiscard]] Story storyOf(const Course& course, const content::Script& script);

}  // namespace echoes::dev
