#pragma once

#include <string>
#include <vector>

#include "storage/home.hpp"

/// The `deleted/` folder, where a level or a replay waits under its old name to be brought back. Each
/// function throws `FileError`, and may be called again after it has failed part way or has succeeded.
namespace echoes::storage {

/// `file` must be in the player's folder.
void deleteFile(const Home& home, const Path& file);
/// The latest comes first.
[[nodiscard]] std::vector<Path> deletedFiles(const Home& home);
/// It goes beside any other file that has taken its name.
void bringBack(const Home& home, const Path& deleted);

}  // namespace echoes::storage
