#pragma once

#include "storage/files/disk.hpp"
#include "storage/level_store.hpp"

namespace echoes::storage {

inline Path pathOfText(std::string_view utf8) { return pathFromUtf8(utf8); }
inline std::string textOfPath(const Path& path) { return utf8Of(path); }
inline content::Pack loadPack(const Path& folder) { return LevelStore(disk(), {}).pack(folder); }

}  // namespace echoes::storage
