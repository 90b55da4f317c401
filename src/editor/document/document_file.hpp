#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/document/document.hpp"
#include "editor/document/recovery_copy.hpp"

namespace echoes::editor {

/// The text of a new level: one screen, walled, that can be won from the first moment.
[[nodiscard]] std::string plainRoomFor(const storage::Path& path);

/// What has become of a save.
struct SaveNews {
  /// Nothing while it is failing, and being tried again.
  std::optional<storage::SaveOutcome> outcome;
  std::string failure;
  /// There was no file before.
  bool isFirst = false;
};

/// A document and its file: saving, other programs' changes, and the copy that outlives a crash. It writes
/// only through the queue. Any call may throw `storage::FileError` or `EditError`, and then no work is lost.
class DocumentFile {
 public:
  enum class IfBroken : std::uint8_t { Refuse, StartPlain };

  /// A file that does not exist starts as a plain room, and is not made until it is saved. An empty `path`
  /// is a new level of the player's own, whose file takes the level's name. The queue must outlive it.
  DocumentFile(storage::LevelStore levels, storage::RecoveryStore recovery, storage::WriteQueue& writes,
               const storage::Path& path, IfBroken ifBroken = IfBroken::Refuse);
  /// Throws as opening it would.
  static void check(const storage::LevelStore& levels, const storage::Path& path);

  [[nodiscard]] Document& document() { return document_; }
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const storage::Path& path() const { return path_; }
  [[nodiscard]] std::string fileName() const { return storage::utf8Of(path_.filename()); }
  /// Its file has no name of its own yet, and `path` only stands in for one.
  [[nodiscard]] bool namesItself() const { return namesItself_; }
  /// What the file is known to hold. Nothing if there is none.
  [[nodiscard]] std::optional<storage::Fingerprint> onDisk() const { return onDisk_; }
  /// It stays so until `takeSaveNews` has told of a save.
  [[nodiscard]] bool unsaved() const { return saving_ || document_.text() != agreed_; }
  /// A save is under way, and has not failed yet.
  [[nodiscard]] bool saving() const { return saving_ && !saving_->ticket->failure; }

  /// Begins to save the document as it is now.
  void save(storage::IfReadOnly ifReadOnly = storage::IfReadOnly::Refuse);
  /// Call once a step. It tells of a save's end, and of its first failure.
  [[nodiscard]] std::optional<SaveNews> takeSaveNews();
  /// Goes on as a level of its own in another file, where a save may replace only `replaced`. A bare map
  /// becomes TOML, with no steps to undo, unless `path` is for a bare map too.
  void moveTo(const storage::Path& path, const std::optional<std::string>& replaced = {});

  enum class Outside : std::uint8_t { Nothing, Reloaded, Clash };
  /// Call once a step, while the maker could be asked about it. A reload can be undone.
  [[nodiscard]] Outside watchStep();
  void takeTheirs();
  /// The next save may overwrite the file as it is now.
  void keepMine();

  /// Brings back, as a step that can be undone, work that an earlier editor did not save. False if the file
  /// holds it already.
  [[nodiscard]] bool recover(std::shared_ptr<storage::RecoveryClaim> claim, const storage::UnsavedWork& work);
  /// Goes back to the text that was opened. `onDisk` is as it was before `recover`.
  void undoRecovery(std::optional<storage::Fingerprint> onDisk);
  /// Keeps the recovery file up with `text`: the document's, with any edit that is still in the maker's hand.
  void safeguard(const std::string& text);
  [[nodiscard]] RecoveryCopy& recoveryCopy() { return copy_; }
  /// The unsaved work is given up, with any save that is failing.
  void abandon();

 private:
  struct Saving {
    /// The document's, which may lack the identity that is saved.
    std::string text;
    storage::LevelSave request;
    storage::WriteTicket ticket;
    std::shared_ptr<const storage::SaveOutcome> outcome;
    bool failureTold = false;
  };

  void post(std::string text, storage::LevelSave request);
  void cancelSave();
  void agreeOn(const std::optional<std::string>& found);
  [[nodiscard]] std::string withIdentity(const std::string& text) const;

  storage::LevelStore levels_;
  storage::WriteQueue* writes_;
  RecoveryCopy copy_;
  bool namesItself_;
  storage::Path path_;
  storage::FileWatch watch_;
  /// A document with this text has nothing to lose.
  std::optional<std::string> agreed_;
  std::optional<storage::Fingerprint> onDisk_;
  Document document_;
  /// Goes into all that is written, if there is one. It is kept out of the document, where an undo would give
  /// a copy the identity of its original.
  std::string newIdentity_;
  std::optional<Saving> saving_;
  /// Recovered work that is only looked at leaves its recovery file as it was.
  std::optional<int> recoveredRevision_;
};

}  // namespace echoes::editor
