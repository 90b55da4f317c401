#pragma once

#include <cstdio>
#include <memory>

#include "storage/files/paths.hpp"

/// The few file calls that differ between systems. Those that fail leave the cause in `errno`.
namespace echoes::storage::native {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[nodiscard]] File open(const Path& path, const char* mode);
/// Returns once the bytes would survive a power cut.
[[nodiscard]] bool flush(std::FILE* file);
/// Never waits. Closing the file releases the lock.
[[nodiscard]] bool tryLock(std::FILE* file);
/// Makes a rename or a removal in this folder last, as far as the system can.
void commit(const Path& folder);

}  // namespace echoes::storage::native
