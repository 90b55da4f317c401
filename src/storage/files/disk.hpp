#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The machine's real files.
[[nodiscard]] FileSystem& disk();

/// As `FileSystem::readStart` and `open`, for the program's own streams.
[[nodiscard]] std::string readStandardInput(std::size_t count);
[[nodiscard]] std::unique_ptr<OpenFile> openStandardOutput();

/// Whether two paths on the disk lead to one file, be it by a hard link.
[[nodiscard]] bool isSameFile(const Path& one, const Path& other);

}  // namespace echoes::storage
