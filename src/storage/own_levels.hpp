#pragma once

#include "storage/level_store.hpp"

namespace echoes::storage {

inline Path ownLevelsFolder(const Path& home) { return home / "levels"; }
inline std::string ownLevelKey(const Path& file, const Path& home) {
  return "own/" + utf8Of(file.lexically_proximate(home));
}
inline content::Pack listOwnLevels(FileSystem& files, const Path& home) {
  return LevelStore(files, home).ownLevels();
}

}  // namespace echoes::storage
