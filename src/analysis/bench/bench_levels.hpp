#pragma once

#include <string_view>
#include <vector>

#include "content/level/pack.hpp"

/// The levels that the benchmarks play. They are those of `tests/levels`, built in, so that figures can
/// be compared between machines and releases whatever becomes of the campaign.
namespace echoes::analysis {

[[nodiscard]] std::vector<content::SourceFile> benchLevelFiles();

/// Every one whose path has these words in it: "/latch." or "/sketches/".
[[nodiscard]] inline std::vector<content::LevelFile> benchLevelsMatching(std::string_view words) {
  std::vector<content::LevelFile> levels;
  for (const content::SourceFile& file : benchLevelFiles()) {
    if (file.path.find(words) != std::string::npos)
      levels.push_back(content::parseLevel(file.text, file.path).value.value());
  }
  return levels;
}

}  // namespace echoes::analysis
