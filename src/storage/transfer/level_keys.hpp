#pragma once

#include <map>
#include <span>

#include "storage/save_writer.hpp"

/// Two saves may have one key for two levels, or two keys for one. This finds which is which.
namespace echoes::storage {

/// A level's file in a backup, and the same file in the player's folder.
struct ArrivedLevel {
  content::LevelMarks there;
  content::LevelMarks here;
};

/// From a key of the backup's save to that level in the player's own.
using LevelKeys = std::map<std::string, content::LevelRef, std::less<>>;

/// One for each level of `theirs` that is not the campaign's. No two lead to one key. `ourFiles` are the
/// levels that the player's folder held before any arrived.
[[nodiscard]] LevelKeys matchKeys(const SaveState& theirs, std::span<const ArrivedLevel> arrived,
                                  const SaveState& ours, std::span<const content::LevelRef> ourFiles);

[[nodiscard]] content::Progress withKeys(content::Progress progress, const LevelKeys& keys);

}  // namespace echoes::storage
