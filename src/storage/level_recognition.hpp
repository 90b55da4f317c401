#pragma once

#include "storage/level_store.hpp"
#include "storage/progress_store.hpp"

/// Finds the save's entry for a level that is not the campaign's, wherever its file has gone.
namespace echoes::storage {

struct LevelAt {
  const content::LevelFile* file;
  /// Empty for one that came as a share code.
  Path path;
};

/// One for each, in their order. It looks at other files where it must, to tell a move from a copy and an
/// edit from another level, and it notes in the save where each known level is now.
[[nodiscard]] std::vector<content::LevelRef> recognise(std::span<const LevelAt> levels,
                                                       const LevelStore& files, ProgressStore& store);

}  // namespace echoes::storage
