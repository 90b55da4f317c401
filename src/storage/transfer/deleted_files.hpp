#pragma once

#include <map>
#include <string>
#include <vector>

#include "storage/home.hpp"

/// The `deleted/` folder, where a level, a replay or a whole pack waits under its old name to be brought
/// back. Each function throws `FileError`, and may be called again after it has failed part way or has
/// succeeded.
namespace echoes::storage {

/// `file` must be in the player's folder.
void deleteFile(const Home& home, const Path& file);
/// A pack's files, by their names from its folder.
using PackPaths = std::map<std::string, Path>;
/// Copies them there as one, apart from any other version of the pack. The caller then removes what is to go.
void keepDeletedPack(const Home& home, const Path& folder, const PackPaths& pack);
/// The act file, which tells which pack they are, is the last to go.
void removeFromPack(const Home& home, const Path& folder, PackPaths pack);

/// Files, and the folders of packs. The latest comes first.
[[nodiscard]] std::vector<Path> deletedFiles(const Home& home);
/// It goes beside any other file or pack that has taken its name.
void bringBack(const Home& home, const Path& deleted);

}  // namespace echoes::storage
