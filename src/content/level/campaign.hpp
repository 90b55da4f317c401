#pragma once

#include <vector>

#include "content/level/pack.hpp"

namespace echoes::content {

/// The files of `levels/`, as they were when the program was built.
[[nodiscard]] std::vector<SourceFile> campaignFiles();

/// Parses every level, which takes a few milliseconds: keep the result.
[[nodiscard]] inline Pack loadCampaign() { return parsePack(campaignFiles()); }

}  // namespace echoes::content
