#pragma once

#include <string>

#include "content/level/pack.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

[[nodiscard]] inline Path ownLevelsFolder(const Path& home) { return home / "levels"; }

/// What a level file's progress and replays go by: "own/levels/caves/drip.toml".
[[nodiscard]] std::string ownLevelKey(const Path& file, const Path& home);

/// The player's levels, with an act for each folder. One that is broken or cannot be read keeps its place,
/// and has its problems. It never throws.
[[nodiscard]] content::Pack listOwnLevels(FileSystem& files, const Path& home);

}  // namespace echoes::storage
