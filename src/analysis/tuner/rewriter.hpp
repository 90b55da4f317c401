#pragma once

#include "analysis/tuner/script_cost.hpp"

namespace echoes::analysis {

/// One search for an easier and plainer way to write a win.
struct Rewriting {
  /// For making it fair. A fair script is worked on until it stops getting plainer, or for half as much
  /// again.
  Effort effort = 0;
  Seed seed = 1;
};

/// Makes the one cut that saves the most walking, by `least` or more, and leaves the script fair. Nothing if
/// it finds none.
Job<std::optional<Script>> withoutADetour(Course& course, Script script, world::Units least);

/// Takes out each line and key that a script stays fair without, and about as easy.
Job<CostedScript> withoutNeedlessKeys(Course& course, CostedScript script);

/// Rewrites a script as a person plays: go to a place, wait, react. Nothing if it does not win the course.
/// The result `looksFair` only if it has borne scrutiny.
Job<std::optional<CostedScript>> rewrite(Course& course, Script script, Rewriting rewriting);

}  // namespace echoes::analysis
