#pragma once

#include <memory>
#include <set>

#include "storage/level_store.hpp"
#include "storage/unsaved_work.hpp"

namespace echoes::storage {

/// A recovery file that no running editor holds.
struct RecoveredWork {
  Path file;
  /// Nothing if it cannot be opened. `fault` is then a sentence that names the recovery file and says why.
  std::optional<UnsavedWork> work;
  std::string fault;
  /// The level that the text holds.
  content::LevelFile level;
};

/// One editor's hold on one recovery file, which keeps every other editor from it. The hold is a lock on an
/// empty file beside it, so it ends with this object or with the program. A browser may put a tab to sleep,
/// and so out of its lock, so work that another editor has put in the file is never replaced or removed.
/// Failures throw `FileError`.
class RecoveryClaim {
 public:
  /// `files` must outlive it. The file of `older` is removed once this one is written.
  RecoveryClaim(FileSystem& files, Path file, std::shared_ptr<RecoveryClaim> older = {})
      : files_(&files), file_(std::move(file)), older_(std::move(older)) {}

  // Only these two may be called while a write is under way.
  [[nodiscard]] const Path& file() const { return file_; }
  [[nodiscard]] bool exists() const { return files_->exists(file_); }

  /// False if another editor has it.
  [[nodiscard]] bool take();
  /// What the file holds now becomes this editor's.
  void adoptWork();
  void write(const UnsavedWork& work);
  void remove();

 private:
  /// Nothing if the file holds no work that could be opened.
  [[nodiscard]] std::optional<Fingerprint> workInFile() const;
  [[nodiscard]] bool holdsAnothersWork() const;
  void removeOlder();

  FileSystem* files_;
  Path file_;
  std::shared_ptr<RecoveryClaim> older_;
  std::unique_ptr<OpenFile> lock_;
  /// All that this editor has adopted or written.
  std::set<Fingerprint> own_;
};

/// The `recovery/` folder: a file for each editor's unsaved work. Failures throw `FileError`.
class RecoveryStore {
 public:
  /// `files` must outlive it.
  RecoveryStore(FileSystem& files, const Path& home)
      : files_(&files), levels_(files, home), folder_(home / "recovery") {}

  /// All that differs from its level's file. The newest comes first, and what cannot be opened last.
  [[nodiscard]] std::vector<RecoveredWork> list() const;
  /// Whether there is any to list. It never throws.
  [[nodiscard]] bool hasWork() const;
  /// In the same order, all that was done on this level, perhaps under another name.
  [[nodiscard]] std::vector<RecoveredWork> listFor(const Path& level) const;
  /// It never throws.
  [[nodiscard]] RecoveredWork read(const Path& file) const;
  /// The file that it would be saved to, which need not exist. Empty for a new level.
  [[nodiscard]] Path levelOf(const RecoveredWork& found) const;

  /// Null if it is gone, or another editor has it.
  [[nodiscard]] std::shared_ptr<RecoveryClaim> claim(const Path& file) const;
  /// For a file that is yet to be written, under a name that no other editor has.
  [[nodiscard]] std::shared_ptr<RecoveryClaim> claimNew(const Path& level) const;

 private:
  [[nodiscard]] std::vector<RecoveredWork> unclaimed() const;
  [[nodiscard]] content::Parsed<UnsavedWork> parse(const Path& file) const;
  [[nodiscard]] bool isFor(const RecoveredWork& found, const Path& level) const;
  /// Nothing if it cannot be read, which is for whoever opens it to tell.
  [[nodiscard]] std::optional<std::string> textOf(const Path& level) const;

  FileSystem* files_;
  LevelStore levels_;
  Path folder_;
};

/// Sixteen hex digits that no other call gives, in this copy of the game or any other.
[[nodiscard]] std::string uniqueDigits();

}  // namespace echoes::storage
