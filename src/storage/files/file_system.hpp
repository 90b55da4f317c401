#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "storage/files/paths.hpp"

namespace echoes::storage {

/// `what()` names the file and the cause, ready to show: "cannot read a.toml: it is a folder".
class FileError : public std::runtime_error {
 public:
  FileError(std::string_view action, const Path& path, std::error_code cause);
  FileError(std::string_view action, const Path& path, std::errc cause, std::string_view reason = {});
  [[nodiscard]] static FileError tooLarge(const Path& path, std::size_t limit);

  [[nodiscard]] std::error_code cause() const { return cause_; }
  [[nodiscard]] bool missing() const { return cause_ == std::errc::no_such_file_or_directory; }

 private:
  std::error_code cause_;
};

/// `Special` is a device or a pipe.
enum class EntryKind : std::uint8_t { Missing, File, Folder, Special };

/// Compare two stamps of one path to learn whether it has changed.
struct FileStamp {
  EntryKind kind = EntryKind::Missing;
  /// In the file system's own ticks. Later is larger.
  std::int64_t modified = 0;
  std::uint64_t size = 0;

  [[nodiscard]] bool exists() const { return kind != EntryKind::Missing; }
  bool operator==(const FileStamp&) const = default;
};

/// Held until it is destroyed, or its process ends.
class FileLock {
 public:
  virtual ~FileLock() = default;
};

/// Every file call that the game makes, so that a test can fail any of them. Failures throw `FileError`.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  /// The whole file. Refuses one of more than `limit` bytes without reading the rest.
  [[nodiscard]] virtual std::string read(const Path& path, std::size_t limit) = 0;
  /// Follows links and never throws: what cannot be reached is `Missing`.
  [[nodiscard]] virtual FileStamp stamp(const Path& path) = 0;
  /// What is directly inside, sorted. A missing folder is empty.
  [[nodiscard]] virtual std::vector<Path> list(const Path& folder) = 0;
  /// Where a chain of symbolic links ends, whether or not anything is there.
  [[nodiscard]] virtual Path followLinks(const Path& path) = 0;

  /// Writes and flushes to the disk, in place. Use `writeAtomically` for anything of value.
  virtual void write(const Path& path, std::string_view bytes) = 0;
  virtual void copyPermissions(const Path& from, const Path& to) = 0;
  /// Replaces `to` in one step.
  virtual void rename(const Path& from, const Path& to) = 0;
  /// A file that is already gone is no error.
  virtual void remove(const Path& path) = 0;
  virtual void makeFolders(const Path& folder) = 0;
  /// Keeps other running copies out. Creates the file, and waits a short while for its holder.
  [[nodiscard]] virtual std::unique_ptr<FileLock> lock(const Path& path) = 0;
};

/// Afterwards the file holds all of its old bytes or all of the new, whatever fails. It keeps its
/// permissions, and a link stays a link. Its folder must exist.
void writeAtomically(FileSystem& files, const Path& path, std::string_view bytes);

}  // namespace echoes::storage
