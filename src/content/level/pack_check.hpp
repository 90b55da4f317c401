#pragma once

#include <string>
#include <vector>

#include "content/level/pack.hpp"

namespace echoes::content {

/// What keeps a pack from being shared.
struct PackFault {
  /// Of the level or the act file.
  std::string path;
  Problem problem;
};

/// Every file must be sound, every level must have a solution that clears it, and any route for an ember must
/// take it.
[[nodiscard]] std::vector<PackFault> faultsOfSharing(const Pack& pack);

}  // namespace echoes::content
