#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/document/document.hpp"
#include "storage/level_store.hpp"

namespace echoes::editor {

/// A document and its file: saving, other programs' changes, and the copy that outlives a crash.
/// Any call may throw `storage::FileError` or `EditError`, and then no work is lost.
class DocumentFile {
 public:
  /// A file that does not exist starts as a plain room, and is not made until it is saved. An empty `path`
  /// is a new level of the player's own, whose file takes the level's name.
  DocumentFile(storage::LevelStore levels, storage::RecoveryStore recovery, const storage::Path& path);
  /// Throws as opening it would.
  static void check(const storage::LevelStore& levels, const storage::Path& path);

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const storage::Path& path() const { return path_; }
  [[nodiscard]] std::string fileName() const { return storage::utf8Of(path_.filename()); }
  [[nodiscard]] bool exists() const { return onDisk_.has_value(); }
  [[nodiscard]] bool unsaved() const { return document_.text() != agreed_; }

  /// False, with nothing written, if another program has changed the file: see `takeTheirs` and `keepMine`.
  [[nodiscard]] bool save();

  enum class Outside : std::uint8_t { Nothing, Reloaded, Clash };
  /// Call once a step, while the maker could be asked about it. A reload can be undone.
  [[nodiscard]] Outside watchStep();
  void takeTheirs();
  /// The next save may overwrite the file as it is now.
  void keepMine();

  /// Brings back, as a step that can be undone, work that an earlier run did not save. False if there is
  /// none.
  [[nodiscard]] bool recover();
  /// Keeps the recovery file up with the unsaved work.
  void safeguard();
  /// Call once a step. Twice a second it does `safeguard`, if there is anything new to keep.
  void safeguardStep();
  /// The unsaved work is given up.
  void abandon();

 private:
  /// Another editor of this level has removed the recovery file.
  [[nodiscard]] bool lostSafeguard() const { return safeguarded_ && !recovery_.has(path_); }

  storage::LevelStore levels_;
  storage::RecoveryStore recovery_;
  bool namesItself_;
  storage::Path path_;
  storage::FileWatch watch_;
  /// What the file is known to hold.
  std::optional<std::string> onDisk_;
  /// A document with this text has nothing to lose.
  std::optional<std::string> agreed_;
  Document document_;
  /// What the recovery file is known to hold.
  std::optional<std::string> safeguarded_;
  int safeguardedRevision_ = 0;
  int steps_ = 0;
};

}  // namespace echoes::editor
