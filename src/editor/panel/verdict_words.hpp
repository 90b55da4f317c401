#pragma once

#include <optional>
#include <string>

#include "analysis/solver/fewest_casts_search.hpp"

/// The solver's verdict in words. Only a proof is called one, and "none found" is said only of a search that
/// has ended, with its steps.
namespace echoes::editor {

/// "Won with 1 cast", or what stands in the way.
[[nodiscard]] std::string headlineOf(const analysis::SolveStatus& status);
/// What the headline rests on: a proof, or so many steps.
[[nodiscard]] std::string groundsOf(const analysis::SolveStatus& status);
/// There is a win, but the verdict is not whole: the ember may yet prove out of reach.
[[nodiscard]] bool seeksTheEmber(const analysis::SolveStatus& status);
/// Nothing if there is no ember, if a win takes it, or while that is not known.
[[nodiscard]] std::optional<std::string> emberFaultOf(const analysis::SolveStatus& status);
[[nodiscard]] std::string verdictOf(const analysis::RoomVerdict& room, int number, bool searching);
[[nodiscard]] std::string verdictOfEmber(const analysis::SolveStatus& status);

}  // namespace echoes::editor
