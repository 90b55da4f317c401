#include "storage/files/disk.hpp"

#include <SDL_timer.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>

#if defined(_WIN32)
#include <io.h>
#include <sys/locking.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "base/translation.hpp"
#include "storage/files/busy_files.hpp"

namespace echoes::storage {
namespace {

namespace fs = std::filesystem;
using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// The calls that differ between systems. Those that fail leave the cause in `errno`. `commit` makes a rename
// or a removal in a folder last, as far as the system can.
#if defined(_WIN32)

Stream openStream(const Path& path, const char* mode) {
  return {_wfopen(path.c_str(), Path(mode).c_str()), std::fclose};
}
bool syncStream(std::FILE* file) { return _commit(_fileno(file)) == 0 || errno == EBADF; }
bool tryLock(std::FILE* file) { return _locking(_fileno(file), _LK_NBLCK, 1) == 0; }
void commit(const Path& /*folder*/) {}

#else

Stream openStream(const Path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}
/// `EINVAL` comes from a file system that has no way to make anything last.
bool syncStream(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
/// A file system with no locks must not stop all saving, so only another holder counts as failure.
bool tryLock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }
void commit(const Path& folder) {
  if (const Stream handle = openStream(folder.empty() ? "." : folder, "r")) fsync(fileno(handle.get()));
}

#endif

void require(bool succeeded, FileAction action, const Path& path) {
  if (!succeeded) throw FileError(action, path, static_cast<std::errc>(errno));
}

void throwIf(std::error_code error, FileAction action, const Path& path) {
  if (error) throw FileError(action, path, static_cast<std::errc>(error.default_error_condition().value()));
}

void waitFor(std::chrono::milliseconds length) { SDL_Delay(static_cast<Uint32>(length.count())); }

std::string readStream(std::FILE* file, const Path& path, std::size_t count) {
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() < count && std::feof(file) == 0) {
    bytes.append(block.data(),
                 std::fread(block.data(), 1, std::min(block.size(), count - bytes.size()), file));
    require(std::ferror(file) == 0, FileAction::Read, path);
  }
  return bytes;
}

class DiskFile final : public OpenFile {
 public:
  DiskFile(Stream file, Path path) : file_(std::move(file)), path_(std::move(path)) {}

  void write(std::string_view bytes) override {
    const bool taken =
        bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size();
    require(taken && std::fflush(file_.get()) == 0, FileAction::Write, path_);
  }

  void sync() override { require(syncStream(file_.get()), FileAction::Write, path_); }

  void lock() override {
    // A copy that is stopped in a debugger must not freeze this one for good.
    constexpr int kLongestWaitMilliseconds = 2000;
    for (int waited = 0; !tryLock(file_.get()); ++waited) {
      if (waited == kLongestWaitMilliseconds) {
        throw FileError(FileAction::Lock, path_, std::errc::device_or_resource_busy,
                        tr("another copy of the game holds it"));
      }
      SDL_Delay(1);
    }
  }

  bool lockIfFree() override { return tryLock(file_.get()); }

 private:
  Stream file_;
  Path path_;
};

class DiskFileSystem final : public FileSystem {
 public:
  std::string readStart(const Path& path, std::size_t count) override {
    return readStream(openToRead(path).get(), path, count);
  }

  std::string readPart(const Path& path, std::uint64_t offset, std::size_t count) override {
    if (stamp(path).kind == EntryKind::Special)
      throw FileError(FileAction::Read, path, std::errc::invalid_argument, tr("it is not a file"));
    const Stream file = openToRead(path);
    require(std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) == 0, FileAction::Read, path);
    return readStream(file.get(), path, count);
  }

  FileStamp stamp(const Path& path) override {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::exists(status)) return {};
    const auto modified =
        static_cast<std::int64_t>(fs::last_write_time(path, error).time_since_epoch().count());
    if (fs::is_regular_file(status)) return {EntryKind::File, modified, fs::file_size(path, error)};
    return {fs::is_directory(status) ? EntryKind::Folder : EntryKind::Special, modified};
  }

  std::vector<Path> list(const Path& folder) override {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
         entry.increment(error))
      paths.push_back(entry->path());
    if (error != std::errc::no_such_file_or_directory) throwIf(error, FileAction::List, folder);
    std::ranges::sort(paths);
    return paths;
  }

  Path resolve(const Path& path) override {
    constexpr int kLongestLinkChain = 40;
    // By hand at first, since the library stops at a link to a file that is yet to be made.
    Path end = absolutePath(path);
    for (int hops = 0; hops < kLongestLinkChain; ++hops) {
      if (isDescriptor(end)) return end;
      std::error_code error;
      const Path next = fs::read_symlink(end, error);
      if (error) {
        const Path real = fs::weakly_canonical(end, error);
        return error ? end : real;
      }
      end = end.parent_path() / next;
    }
    throw FileError(FileAction::Follow, path, std::errc::too_many_symbolic_link_levels);
  }

  std::unique_ptr<OpenFile> open(const Path& path, WriteMode mode) override {
    if (mode == WriteMode::Append && stamp(path).kind == EntryKind::Special)
      throw FileError(FileAction::Write, path, std::errc::invalid_argument, tr("it is not a file"));
    Stream file = openStream(path, mode == WriteMode::Truncate ? "wb" : "ab");
    require(file != nullptr, FileAction::Write, path);
    return std::make_unique<DiskFile>(std::move(file), path);
  }

  void copyPermissions(const Path& from, const Path& to) override {
    // Some file systems have no permissions to set, and a save must still work there.
    std::error_code error;
    const fs::file_status status = fs::status(from, error);
    if (!error) fs::permissions(to, status.permissions(), error);
  }

  void rename(const Path& from, const Path& to) override {
    const auto attempt = [&] {
      std::error_code error;
      fs::rename(from, to, error);
      return error;
    };
    throwIf(retryWhileBusy(attempt, waitFor), FileAction::Rename, from);
    commit(to.parent_path());
  }

  void remove(const Path& path) override {
    const auto attempt = [&] {
      std::error_code error;
      if (fs::remove(path, error)) commit(path.parent_path());
      return error;
    };
    throwIf(retryWhileBusy(attempt, waitFor), FileAction::Remove, path);
  }

  void makeFolders(const Path& folder) override {
    std::error_code error;
    if (!folder.empty()) fs::create_directories(folder, error);
    throwIf(error, FileAction::Create, folder);
  }

 private:
  Stream openToRead(const Path& path) {
    if (stamp(path).kind == EntryKind::Folder)
      throw FileError(FileAction::Read, path, std::errc::is_a_directory);
    Stream file = openStream(path, "rb");
    require(file != nullptr, FileAction::Read, path);
    return file;
  }
};

}  // namespace

FileSystem& disk() {
  static DiskFileSystem files;
  return files;
}

std::int64_t diskTimeAgo(std::chrono::seconds age) {
  return static_cast<std::int64_t>((fs::file_time_type::clock::now() - age).time_since_epoch().count());
}

void reserveStandardStreams() {
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
  // Each is opened the wrong way round, so that using it fails as it did. `open` takes the lowest free
  // number.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
#endif
}

std::string readStandardInput(std::size_t count) { return readStream(stdin, "-", count); }

std::unique_ptr<OpenFile> openStandardOutput() {
  return std::make_unique<DiskFile>(Stream(stdout, std::fflush), "-");
}

bool isSameFile(const Path& one, const Path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing);
}

}  // namespace echoes::storage
