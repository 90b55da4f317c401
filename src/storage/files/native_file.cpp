#include "storage/files/native_file.hpp"

#include <cerrno>

#if defined(_WIN32)
#include <io.h>
#include <sys/locking.h>
#elif defined(__EMSCRIPTEN__)
#include <emscripten.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace echoes::storage::native {

#if defined(_WIN32)

File open(const Path& path, const char* mode) { return File(_wfopen(path.c_str(), Path(mode).c_str())); }
bool flush(std::FILE* file) {
  return std::fflush(file) == 0 && (_commit(_fileno(file)) == 0 || errno == EBADF);
}
bool tryLock(std::FILE* file) { return _locking(_fileno(file), _LK_NBLCK, 1) == 0; }
void commit(const Path& /*folder*/) {}

#elif defined(__EMSCRIPTEN__)

File open(const Path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }
bool flush(std::FILE* file) { return std::fflush(file) == 0; }
bool tryLock(std::FILE* /*file*/) { return true; }
/// Files live in memory until the page copies them to storage. It may ask to be told of each change.
void commit(const Path& /*folder*/) { EM_ASM(if (Module.storeFiles) Module.storeFiles()); }

#else

File open(const Path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }
/// `EINVAL` comes from a pipe or a device, which has nothing to make last.
bool flush(std::FILE* file) {
  return std::fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
}
/// A file system with no locks must not stop all saving, so only a rival counts as failure.
bool tryLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
void commit(const Path& folder) {
  if (const File handle = open(folder.empty() ? "." : folder, "r")) fsync(fileno(handle.get()));
}

#endif

}  // namespace echoes::storage::native
