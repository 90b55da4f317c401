#pragma once

#include "content/level/pack.hpp"
#include "content/text.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::storage {

/// Level files and packs: the player's own, in `levels/`, and any that they name elsewhere.
class LevelStore {
 public:
  /// `files` must outlive it.
  LevelStore(FileSystem& files, Path home) : files_(&files), home_(std::move(home)) {}

  /// The levels in a folder and in those within it, but for hidden ones. A folder that links lead to is read
  /// once. A level that is broken or cannot be read keeps its place, and has its problems.
  [[nodiscard]] content::Pack pack(const Path& root) const;
  [[nodiscard]] content::Pack ownLevels() const { return pack(folder()); }
  /// Whether this act of `ownLevels` is the levels that are in no pack.
  [[nodiscard]] bool isLoose(const content::PackAct& act) const;
  /// The theme that a level takes from its folder's act.
  [[nodiscard]] std::optional<base::Theme> actTheme(const Path& level) const;

  /// What a level's progress and replays go by: "own/levels/caves/drip.toml".
  [[nodiscard]] std::string keyOf(const Path& level) const;
  /// A path that no file has: "Two Doors" gives `two-doors.toml`, or else `two-doors-2.toml`. It is beside
  /// `neighbour` or, with none, among the player's own.
  [[nodiscard]] Path unusedPath(std::string_view name, const Path& neighbour = {}) const;
  [[nodiscard]] FileWatch watch(const Path& level) const { return {*files_, level}; }

  // These throw `FileError`.
  [[nodiscard]] std::string read(const Path& level, std::size_t limit = content::kMaxFileBytes) const {
    return files_->read(level, limit);
  }
  [[nodiscard]] std::optional<std::string> readIfThere(const Path& level) const {
    return files_->readIfThere(level, content::kMaxFileBytes);
  }
  /// Makes its folder if need be.
  void write(const Path& level, std::string_view text);
  /// Adds a shared level to the player's own, and returns its key.
  std::string keepShared(const content::LevelFile& level);

 private:
  [[nodiscard]] Path folder() const { return home_ / "levels"; }

  FileSystem* files_;
  Path home_;
};

/// A failure to read, for a list of problems that names the file already.
[[nodiscard]] content::Problem problemOf(const FileError& error);

/// N for a level in a folder "act-N", as in the campaign, and 0 for any other.
[[nodiscard]] int actNumberOf(const Path& level);

/// A level's name as that of a file: "Owl's Nest!" gives "owls-nest", and no name "untitled".
[[nodiscard]] std::string fileStemFor(std::string_view name);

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
