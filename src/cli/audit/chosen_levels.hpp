#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/level/level_file.hpp"

namespace echoes::cli {

struct LevelToAudit {
  content::LevelFile file;
  /// Empty for a level of the campaign, or a share code.
  std::string path;
  /// Counted from 1, or 0 if it is in none.
  int act = 0;
  /// Its id and, if another has that too, its path.
  std::string label;
};

/// A folder stands for its levels, and no name at all for the campaign. An act's file, which a shell's *.toml
/// takes in, is passed over. Throws `BadInput` if one is broken, or they exceed a `content::LevelBudget`.
[[nodiscard]] std::vector<LevelToAudit> levelsToAudit(std::span<const std::string> names);

}  // namespace echoes::cli
