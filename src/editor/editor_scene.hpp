#pragma once

#include <chrono>
#include <memory>

#include "analysis/solver/fewest_casts_search.hpp"
#include "base/scheduler.hpp"
#include "game/context.hpp"
#include "game/scene.hpp"

namespace echoes::editor {

/// Behind the editor's bars and panels.
inline constexpr gfx::Colour kEditorColour = gfx::rgb(0x151426);

/// How the solver, the audit and the tuner are run.
struct AnalysisBudget {
  base::Scheduler::Mode mode = base::Scheduler::kUsualMode;
  /// What they get of each frame, if they have no thread.
  std::chrono::microseconds timePerFrame = std::chrono::milliseconds(6);
  /// When the solver gives up.
  base::Effort effort = analysis::SearchRequest::kUsualEffort;
};

/// The level editor. A file that cannot be opened is a warning, and leads back to the player's levels.
[[nodiscard]] std::unique_ptr<game::Scene> makeEditorScene(game::Context& context,
                                                           const game::ToEditor& request);
[[nodiscard]] std::unique_ptr<game::Scene> makeEditorScene(game::Context& context,
                                                           const game::ToEditor& request,
                                                           AnalysisBudget budget);

}  // namespace echoes::editor
