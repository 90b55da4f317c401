#include "storage/files/disk.hpp"

#include <SDL_timer.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "storage/files/native_file.hpp"

namespace echoes::storage {
namespace {

namespace fs = std::filesystem;

/// A copy that is stopped in a debugger must not freeze this one for good.
constexpr int kLockPatienceMilliseconds = 2000;
constexpr int kLongestLinkChain = 40;

std::error_code lastFileError() { return {errno, std::generic_category()}; }

class DiskLock final : public FileLock {
 public:
  explicit DiskLock(native::File file) : file_(std::move(file)) {}

 private:
  native::File file_;
};

}  // namespace

std::string Disk::read(const Path& path, std::size_t limit) {
  if (stamp(path).kind == EntryKind::Folder) throw FileError("read", path, std::errc::is_a_directory);
  const native::File file = native::open(path, "rb");
  if (!file) throw FileError("read", path, lastFileError());

  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) throw FileError("read", path, lastFileError());
    if (bytes.size() > limit) throw FileError::tooLarge(path, limit);
  }
  return bytes;
}

FileStamp Disk::stamp(const Path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (!fs::exists(status)) return {};
  const auto modified =
      static_cast<std::int64_t>(fs::last_write_time(path, error).time_since_epoch().count());
  if (fs::is_regular_file(status)) return {EntryKind::File, modified, fs::file_size(path, error)};
  return {fs::is_directory(status) ? EntryKind::Folder : EntryKind::Special, modified};
}

std::vector<Path> Disk::list(const Path& folder) {
  std::vector<Path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    paths.push_back(entry->path());
  }
  if (error && error != std::errc::no_such_file_or_directory) throw FileError("list", folder, error);
  std::ranges::sort(paths);
  return paths;
}

Path Disk::followLinks(const Path& path) {
  Path end = path;
  for (int hops = 0; hops < kLongestLinkChain; ++hops) {
    std::error_code notALink;
    const Path next = fs::read_symlink(end, notALink);
    if (notALink) return end;
    end = end.parent_path() / next;
  }
  throw FileError("follow", path, std::errc::too_many_symbolic_link_levels);
}

void Disk::write(const Path& path, std::string_view bytes) {
  const native::File file = native::open(path, "wb");
  const bool written =
      file && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size());
  if (!written || !native::flush(file.get())) throw FileError("write", path, lastFileError());
}

void Disk::copyPermissions(const Path& from, const Path& to) {
  // Some file systems have no permissions to set, and a save must still work there.
  std::error_code error;
  const fs::file_status status = fs::status(from, error);
  if (!error) fs::permissions(to, status.permissions(), error);
}

void Disk::rename(const Path& from, const Path& to) {
  std::error_code error;
  fs::rename(from, to, error);
  if (error) throw FileError("rename", from, error);
  native::commit(to.parent_path());
}

void Disk::remove(const Path& path) {
  std::error_code error;
  if (fs::remove(path, error)) native::commit(path.parent_path());
  if (error) throw FileError("remove", path, error);
}

void Disk::makeFolders(const Path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) throw FileError("create", folder, error);
}

std::unique_ptr<FileLock> Disk::lock(const Path& path) {
  native::File file = native::open(path, "ab");
  if (!file) throw FileError("write", path, lastFileError());
  for (int waited = 0; !native::tryLock(file.get()); ++waited) {
    if (waited == kLockPatienceMilliseconds) {
      throw FileError("lock", path, std::errc::device_or_resource_busy, "another copy of the game holds it");
    }
    SDL_Delay(1);
  }
  return std::make_unique<DiskLock>(std::move(file));
}

}  // namespace echoes::storage
