#pragma once

#include <string>
#include <vector>

#include "storage/home.hpp"
#include "storage/transfer/named_file.hpp"

/// Single files that come into the game or go out of it. Failures throw `FileError`.
namespace echoes::storage {

/// False if it cannot be read.
[[nodiscard]] bool isZipFile(const Home& home, const Path& path);
/// A backup, a pack, a level, a replay, a share code, or art or sound.
[[nodiscard]] std::string readOutsideFile(const Home& home, const Path& path);
enum class OutsideFiles : std::uint8_t { ToOpen, ForAPack };
/// Those that could be one by their names, or that a pack could hold. The latest comes first.
[[nodiscard]] std::vector<Path> outsideFilesIn(const Home& home, const Path& folder,
                                               OutsideFiles which = OutsideFiles::ToOpen);

// These replace no file, and may be called again. Each returns where the file is.
Path saveOutside(const Home& home, const Path& folder, const NamedFile& file);
/// It joins the replays that belong to no level.
Path keepOutsideReplay(const Home& home, std::string_view levelName, std::string text);

}  // namespace echoes::storage
