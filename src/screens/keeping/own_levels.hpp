#pragma once

#include <string>

#include "content/pack.hpp"
#include "platform/files/file_system.hpp"

namespace echoes::screens {

[[nodiscard]] inline platform::Path ownLevelsFolder(const platform::Path& home) { return home / "levels"; }

/// What a level file's progress and replays go by: "own/levels/caves/drip.toml".
[[nodiscard]] std::string ownLevelKey(const platform::Path& file, const platform::Path& home);

/// The player's levels, with an act for each folder. One that is broken or cannot be read keeps its place,
/// and has its problems. It never throws.
[[nodiscard]] content::Pack listOwnLevels(platform::FileSystem& files, const platform::Path& home);

}  // namespace echoes::screens
