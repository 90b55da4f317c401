#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace echoes::storage {

using Path = std::filesystem::path;

/// Text is UTF-8 everywhere, with "/" between folders. `Path`'s own conversions would use the code page on
/// Windows.
[[nodiscard]] Path pathFromUtf8(std::string_view text);
[[nodiscard]] std::string utf8Of(const Path& path);

/// The path with more text on the end of its last name: `save.toml` to `save.toml.bak`.
[[nodiscard]] Path withSuffix(Path path, std::string_view suffix);

/// From the working folder.
[[nodiscard]] Path absolutePath(const Path& path);

/// `ECHOES_HOME`, or the platform's usual folder for a game's files. It may not exist yet.
[[nodiscard]] Path playerFolder();
/// For a message. In a browser, where the player has no folders to find, it starts within `playerFolder`.
[[nodiscard]] std::string shownPath(const Path& path);
/// The folder that the running program is in, where the system has such a thing.
[[nodiscard]] std::optional<Path> programFolder();

enum class FileAction : std::uint8_t { Read, Write, List, Follow, Rename, Remove, Create, Lock };

/// `what()` names the file and the cause, ready to show: "cannot read a.toml: it is a folder".
class FileError : public std::runtime_error {
 public:
  /// With no `reason`, it words the cause.
  FileError(FileAction action, const Path& path, std::errc cause, std::string_view reason = {});

  [[nodiscard]] std::error_code cause() const { return std::make_error_code(cause_); }

 private:
  std::errc cause_;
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

/// `Append` refuses a pipe or a device, which might keep it waiting for ever. `Stream` appends to those too.
enum class WriteMode : std::uint8_t { Truncate, Append, Stream };

/// A file that is being written in place.
class OpenFile {
 public:
  virtual ~OpenFile() = default;

  /// Other programs see the bytes at once.
  virtual void write(std::string_view bytes) = 0;
  /// Returns once the bytes would survive a power cut.
  virtual void sync() = 0;
  /// Keeps other running copies out until it is closed. Waits a short while for one that holds it.
  virtual void lock() = 0;
  /// As `lock`, but it never waits. False if another holds it, be that in this copy or another.
  [[nodiscard]] virtual bool lockIfFree() = 0;
};

/// Every file call that the program makes, so that a test can fail any of them. Failures throw `FileError`.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  /// The first `count` bytes, or all if there are fewer. It waits for a pipe.
  [[nodiscard]] virtual std::string readStart(const Path& path, std::size_t count) = 0;
  /// `count` bytes from `offset`, which is under 2 GiB, or fewer at the end. Refuses a pipe.
  [[nodiscard]] virtual std::string readPart(const Path& path, std::uint64_t offset, std::size_t count) = 0;
  /// Follows links and never throws: what cannot be reached is `Missing`.
  [[nodiscard]] virtual FileStamp stamp(const Path& path) = 0;
  /// What is directly inside, sorted. A missing folder is empty.
  [[nodiscard]] virtual std::vector<Path> list(const Path& folder) = 0;
  /// Where the path leads, with no link left in it but `isDescriptor`, whether or not anything is there.
  [[nodiscard]] virtual Path resolve(const Path& path) = 0;

  /// Creates it if need be. Use `writeAtomically` for anything of value.
  [[nodiscard]] virtual std::unique_ptr<OpenFile> open(const Path& path, WriteMode mode) = 0;
  virtual void copyPermissions(const Path& from, const Path& to) = 0;
  /// Replaces `to` in one step.
  virtual void rename(const Path& from, const Path& to) = 0;
  /// A file that is already gone is no error.
  virtual void remove(const Path& path) = 0;
  virtual void makeFolders(const Path& folder) = 0;

  /// It is told of the failure, if there was one, and may make no file call.
  using TakeBack = std::function<void(const std::optional<FileError>&)>;
  /// A browser may refuse a queue's work after it has returned, and its changes are then undone. A work that
  /// keeps count of what it has written says here how to undo that too. A disk takes nothing back.
  // NOLINTNEXTLINE(performance-unnecessary-value-param): an override keeps it
  virtual void ifTakenBack(TakeBack /*takeBack*/) {}

  [[nodiscard]] bool exists(const Path& path) { return stamp(path).exists(); }
  /// The whole file. Refuses one of more than `limit` bytes, and a pipe, which might never end.
  [[nodiscard]] std::string read(const Path& path, std::size_t limit);
  /// As `read`, but a missing file is no error.
  [[nodiscard]] std::optional<std::string> readIfThere(const Path& path, std::size_t limit);
};

/// Whether it names something that this program has open, as /dev/stdout does once it is resolved.
[[nodiscard]] bool isDescriptor(const Path& path);
/// Whether it can only be written in place: a rename would replace the device, or take the file from under
/// the shell that opened it.
[[nodiscard]] bool isStream(FileSystem& files, const Path& path);

/// Afterwards the file holds all of its old bytes or all of the new, whatever fails. It keeps its
/// permissions, and a link stays a link. Its folder must exist. It refuses what `isStream`.
void writeAtomically(FileSystem& files, const Path& path, std::string_view bytes);
/// As `writeAtomically`, if `stillWanted` says so at the last moment, when the new bytes are on the disk and
/// only the rename is left. False if the file was left alone.
bool writeAtomicallyIf(FileSystem& files, const Path& path, std::string_view bytes,
                       const std::function<bool()>& stillWanted);
/// Throws if the file is read-only, or could not be written atomically. It changes nothing.
void checkWritable(FileSystem& files, const Path& path);

}  // namespace echoes::storage
