#pragma once

#include <string>
#include <vector>

#include "content/level/pack.hpp"

namespace echoes::analysis {

struct SelfCheck {
  std::string name;
  bool passed = false;
  /// What was seen.
  std::string detail;
};

/// Measures the rules on small maps of its own, against the figures that levels are designed with.
[[nodiscard]] std::vector<SelfCheck> checkPhysics();

/// Every file must load, and every solution, ember solution and room solution must do what it is for.
[[nodiscard]] std::vector<SelfCheck> checkSolutions(const content::Pack& pack);

}  // namespace echoes::analysis
