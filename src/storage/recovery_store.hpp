#pragma once

#include "storage/files/file_system.hpp"

namespace echoes::storage {

struct UnsavedWork {
  std::string text;
  /// The level's file as it was when the work was done, if that is known.
  std::optional<std::string> origin;
};

/// The `recovery/` folder: the editor's unsaved work, by the path of its level. Failures throw `FileError`.
class RecoveryStore {
 public:
  /// `files` must outlive it.
  RecoveryStore(FileSystem& files, const Path& home) : files_(&files), folder_(home / "recovery") {}

  [[nodiscard]] bool has(const Path& level) const { return files_->exists(pathFor(level)); }
  [[nodiscard]] std::optional<UnsavedWork> find(const Path& level) const;
  void keep(const Path& level, const UnsavedWork& work);
  void remove(const Path& level);

 private:
  [[nodiscard]] Path pathFor(const Path& level) const;
  [[nodiscard]] Path originFor(const Path& level) const { return withSuffix(pathFor(level), ".origin"); }

  FileSystem* files_;
  Path folder_;
};

}  // namespace echoes::storage
