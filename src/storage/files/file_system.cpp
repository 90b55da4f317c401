#include "storage/files/file_system.hpp"

#include <random>

namespace echoes::storage {
namespace {

std::string reasonFor(std::error_code cause) {
  if (cause == std::errc::no_such_file_or_directory) return "no such file or folder";
  if (cause == std::errc::is_a_directory) return "it is a folder, not a file";
  if (cause == std::errc::not_a_directory) return "a file stands where a folder is needed";
  if (cause == std::errc::no_space_on_device) return "the disk is full";
  return cause.message();
}

std::string sentenceFor(std::string_view action, const Path& path, std::string_view reason) {
  return "cannot " + std::string(action) + " " + utf8Of(path) + ": " + std::string(reason);
}

/// In the same folder, because a rename is atomic only within one disk.
Path draftBeside(const Path& path) {
  return path.parent_path() / (".echoes-" + std::to_string(std::random_device{}()) + ".tmp");
}

/// Returns whether it is gone. A stray draft harms nothing, and the first failure is the one to report.
bool discardDraft(FileSystem& files, const Path& draft) {
  try {
    files.remove(draft);
    return true;
  } catch (const FileError&) {
    return false;
  }
}

}  // namespace

FileError::FileError(std::string_view action, const Path& path, std::error_code cause)
    : std::runtime_error(sentenceFor(action, path, reasonFor(cause))), cause_(cause) {}

FileError::FileError(std::string_view action, const Path& path, std::errc cause, std::string_view reason)
    : std::runtime_error(
          sentenceFor(action, path, reason.empty() ? reasonFor(std::make_error_code(cause)) : reason)),
      cause_(std::make_error_code(cause)) {}

FileError FileError::tooLarge(const Path& path, std::size_t limit) {
  constexpr std::size_t kMebibyte = 1 << 20;
  const std::string size =
      limit % kMebibyte == 0 ? std::to_string(limit / kMebibyte) + " MiB" : std::to_string(limit) + " bytes";
  return {"read", path, std::errc::file_too_large, "it is larger than the limit of " + size};
}

void writeAtomically(FileSystem& files, const Path& path, std::string_view bytes) {
  const EntryKind kind = files.stamp(path).kind;
  if (kind == EntryKind::Folder) throw FileError("write", path, std::errc::is_a_directory);
  if (kind == EntryKind::Special) {
    files.write(path, bytes);  // A rename would replace the device itself.
    return;
  }
  const Path target = files.followLinks(path);
  const Path draft = draftBeside(target);
  try {
    files.write(draft, bytes);
    if (kind == EntryKind::File) files.copyPermissions(target, draft);
    files.rename(draft, target);
  } catch (const FileError& error) {
    discardDraft(files, draft);
    throw FileError("write", path, error.cause());
  }
}

}  // namespace echoes::storage
