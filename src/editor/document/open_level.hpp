#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/document/document.hpp"
#include "storage/files/file_system.hpp"

namespace echoes::editor {

/// A document and its file: saving, other programs' changes, and the copy that outlives a crash.
/// Any call may throw `storage::FileError` or `EditError`, and then no work is lost.
class OpenLevel {
 public:
  /// A file that does not exist starts as a plain room, and is not made until it is saved. An empty `path`
  /// is a new level of the player's own, whose file takes the level's name. `home` is the player's folder.
  OpenLevel(storage::FileSystem& files, const storage::Path& path, storage::Path home);

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const storage::Path& path() const { return path_; }
  [[nodiscard]] bool exists() const { return onDisk_.has_value(); }
  [[nodiscard]] bool unsaved() const { return document_.text() != agreed_; }

  /// False, with nothing written, if another program has changed the file: see `takeTheirs` and `keepMine`.
  [[nodiscard]] bool save();

  enum class Outside : std::uint8_t { Nothing, Reloaded, Clash };
  /// Call a few times a second. It waits for a changed file to stand still from one call to the next, and
  /// tells of each change once. A reload can be undone.
  [[nodiscard]] Outside lookOutside();
  void takeTheirs();
  /// The next save may overwrite the file as it is now.
  void keepMine();

  /// Brings back, as a step that can be undone, work that an earlier run did not save. False if there is
  /// none.
  [[nodiscard]] bool recover();
  /// Keeps the recovery file up with the unsaved work.
  void safeguard();
  /// Another editor of this level has removed the recovery file.
  [[nodiscard]] bool lostSafeguard() const;
  /// The unsaved work is given up.
  void abandon();

 private:
  [[nodiscard]] std::optional<std::string> readFile() const;
  [[nodiscard]] storage::Path recoveryPath() const;

  storage::FileSystem* files_;
  storage::Path home_;
  bool namesItself_;
  storage::Path path_;
  storage::FileStamp dealtWith_;
  storage::FileStamp lastSeen_;
  /// What the file is known to hold.
  std::optional<std::string> onDisk_;
  /// A document with this text has nothing to lose.
  std::optional<std::string> agreed_;
  Document document_;
  /// What the recovery file is known to hold.
  std::optional<std::string> safeguarded_;
};

/// A path in the folder that no file has: "Two Doors" gives `two-doors.toml`, or else `two-doors-2.toml`.
[[nodiscard]] storage::Path unusedLevelPath(storage::FileSystem& files, const storage::Path& folder,
                                            std::string_view name);

}  // namespace echoes::editor
