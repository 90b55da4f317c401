#pragma once

#include "content/level/pack.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The most files and folders that are looked at in search of a pack's levels.
inline constexpr std::size_t kMostPackEntries = 100'000;

struct WalkedFile {
  Path path;
  /// Why the search could not look here, or stops here.
  std::optional<content::Problem> fault;
};

/// Every file in a folder and in those within it, but for hidden ones. A folder that links lead to is entered
/// once, and one that holds `root` is not.
[[nodiscard]] std::vector<WalkedFile> walkFolder(FileSystem& files, const Path& root);
/// The folder and those within it, if they hold no file. It follows no link, and throws `FileError`.
void removeEmptyFolders(FileSystem& files, const Path& folder);
/// By when each was last written.
[[nodiscard]] std::vector<Path> latestFirst(FileSystem& files, std::vector<Path> paths);

/// The levels in a folder and in those within it, but for hidden ones. A folder that links lead to is read
/// once. A level that is broken or cannot be read keeps its place, and has its problems.
[[nodiscard]] content::Pack readPack(FileSystem& files, const Path& root,
                                     content::PackReading::Kind kind = content::PackReading::Kind::ToPlay);

}  // namespace echoes::storage
