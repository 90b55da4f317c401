#pragma once

#include <chrono>

#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// The machine's real files.
[[nodiscard]] FileSystem& disk();

/// The `FileStamp::modified` of a file that was written this long ago.
[[nodiscard]] std::int64_t diskTimeAgo(std::chrono::seconds age);

/// Call it first. If the program was started with one of the three closed, the next file to be opened would
/// take its number, and with it what is printed.
void reserveStandardStreams();

/// As `FileSystem::readStart` and `open`, for the program's own streams.
[[nodiscard]] std::string readStandardInput(std::size_t count);
[[nodiscard]] std::unique_ptr<OpenFile> openStandardOutput();

/// Whether two paths on the disk lead to one file, be it by a hard link.
[[nodiscard]] bool isSameFile(const Path& one, const Path& other);

}  // namespace echoes::storage
