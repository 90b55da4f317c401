#include "storage/files/file_system.hpp"

#include <SDL.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <utility>

#include "base/printable.hpp"
#include "base/translation.hpp"
#include "platform/page/bridge.hpp"
#include "storage/files/drafts.hpp"

namespace echoes::storage {
namespace {

/// A variable that is set but empty counts as unset.
std::optional<Path> folderInEnvironment(const char* name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(pathFromUtf8(name).c_str());
#else
  const char* value = std::getenv(name);
#endif
  return value && *value != 0 ? std::optional<Path>(value) : std::nullopt;
}

/// In the order of `FileAction`.
constexpr std::array kFailures{msg("cannot read {path}: {reason}"),   msg("cannot write {path}: {reason}"),
                               msg("cannot list {path}: {reason}"),   msg("cannot follow {path}: {reason}"),
                               msg("cannot rename {path}: {reason}"), msg("cannot remove {path}: {reason}"),
                               msg("cannot create {path}: {reason}"), msg("cannot lock {path}: {reason}")};

std::string reasonFor(std::errc cause) {
  if (platform::page::kInBrowser) {
    if (cause == std::errc::no_space_on_device) return tr("the browser's storage is full");
    if (cause == std::errc::read_only_file_system) return tr("the browser is blocking this site's storage");
  }
  switch (cause) {
    case std::errc::no_such_file_or_directory: return tr("no such file or folder");
    case std::errc::is_a_directory: return tr("it is a folder, not a file");
    case std::errc::not_a_directory: return tr("a file stands where a folder is needed");
    case std::errc::no_space_on_device: return tr("the disk is full");
    default: return std::make_error_code(cause).message();
  }
}

/// A file that is to take another's place, and is removed unless it does.
class DraftFile {
 public:
  DraftFile(FileSystem& files, Path target)
      : files_(&files),
        target_(std::move(target)),
        path_(draftPathFor(target_)),
        file_(files.open(path_, WriteMode::Truncate)) {}
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile() {
    file_.reset();
    try {
      if (!path_.empty()) files_->remove(path_);
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): a stray draft harms nothing
    }
  }

  void write(std::string_view bytes) {
    if (files_->exists(target_)) files_->copyPermissions(target_, path_);
    file_->write(bytes);
    file_->sync();
    file_.reset();
  }

  void replaceTarget() {
    files_->rename(path_, target_);
    path_.clear();
  }

 private:
  FileSystem* files_;
  Path target_;
  Path path_;
  std::unique_ptr<OpenFile> file_;
};

}  // namespace

Path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string utf8Of(const Path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

Path absolutePath(const Path& path) {
  std::error_code noWorkingFolder;
  return std::filesystem::absolute(path, noWorkingFolder);
}

Path withSuffix(Path path, std::string_view suffix) { return path += pathFromUtf8(suffix); }

// SDL_GetPrefPath would create the folder, which a command that only reads should not do.
Path playerFolder() {
  if (const auto chosen = folderInEnvironment("ECHOES_HOME")) return *chosen;
#if defined(__EMSCRIPTEN__)
  return "/echoes";
#elif defined(_WIN32)
  return folderInEnvironment("APPDATA").value_or(".") / "Echoes";
#elif defined(__APPLE__)
  return folderInEnvironment("HOME").value_or(".") / "Library/Application Support/Echoes";
#else
  const Path usual = folderInEnvironment("HOME").value_or(".") / ".local/share";
  return folderInEnvironment("XDG_DATA_HOME").value_or(usual) / "echoes";
#endif
}

std::string shownPath(const Path& path) {
  const std::string whole = utf8Of(path);
  const std::string home = utf8Of(playerFolder() / "");
  return platform::page::kInBrowser && whole.starts_with(home) ? whole.substr(home.size()) : whole;
}

std::optional<Path> programFolder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
  return folder ? std::optional(pathFromUtf8(folder.get())) : std::nullopt;
}

FileError::FileError(FileAction action, const Path& path, std::errc cause, std::string_view reason)
    : std::runtime_error(tr(kFailures.at(static_cast<std::size_t>(action)),
                            {{"path", base::printable(shownPath(path))},
                             {"reason", reason.empty() ? reasonFor(cause) : reason}})),
      cause_(cause) {}

std::string FileSystem::read(const Path& path, std::size_t limit) {
  if (stamp(path).kind == EntryKind::Special)
    throw FileError(FileAction::Read, path, std::errc::invalid_argument, tr("it is not a file"));
  std::string bytes = readStart(path, limit + 1);
  if (bytes.size() <= limit) return bytes;
  constexpr std::size_t kMebibyte = 1 << 20;
  throw FileError(FileAction::Read, path, std::errc::file_too_large,
                  limit % kMebibyte == 0
                      ? tr("it is larger than the limit of {size} MiB", {{"size", limit / kMebibyte}})
                      : tr("it is larger than the limit of {size} bytes", {{"size", limit}}));
}

std::optional<std::string> FileSystem::readIfThere(const Path& path, std::size_t limit) {
  try {
    return read(path, limit);
  } catch (const FileError& error) {
    if (error.cause() == std::errc::no_such_file_or_directory) return std::nullopt;
    throw;
  }
}

bool isDescriptor(const Path& path) {
  return path.parent_path() == "/dev/fd" || path.parent_path() == "/proc/self/fd";
}

bool isStream(FileSystem& files, const Path& path) {
  return files.stamp(path).kind == EntryKind::Special || isDescriptor(files.resolve(path));
}

void writeAtomically(FileSystem& files, const Path& path, std::string_view bytes) {
  writeAtomicallyIf(files, path, bytes, [] { return true; });
}

bool writeAtomicallyIf(FileSystem& files, const Path& path, std::string_view bytes,
                       const std::function<bool()>& stillWanted) {
  if (files.stamp(path).kind == EntryKind::Folder)
    throw FileError(FileAction::Write, path, std::errc::is_a_directory);
  try {
    if (!isStream(files, path)) {
      DraftFile draft(files, files.resolve(path));
      draft.write(bytes);
      if (!stillWanted()) return false;
      draft.replaceTarget();
      return true;
    }
  } catch (const FileError& error) {
    // The draft's name would mean nothing to the reader.
    throw FileError(FileAction::Write, path, static_cast<std::errc>(error.cause().value()));
  }
  throw FileError(FileAction::Write, path, std::errc::invalid_argument, tr("it is not a file"));
}

void checkWritable(FileSystem& files, const Path& path) {
  if (isStream(files, path)) return;  // To open and close a pipe would send its reader away.
  if (files.exists(path)) static_cast<void>(files.open(path, WriteMode::Append));
  const DraftFile trial(files, files.resolve(path));
}

}  // namespace echoes::storage
