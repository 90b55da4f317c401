#pragma once

#include <deque>
#include <functional>

#include "editor/pack/pack_edits.hpp"
#include "storage/write_queue.hpp"

namespace echoes::editor {

/// A pack as its folder has it, with undo. Each edit is written at once, so there is nothing to save.
/// Whatever is asked of it waits its turn, and then sees the pack as the last edit left it.
class PackDocument {
 public:
  /// The store, the queue and the history must outlive it. With no folder, its first edit must make the pack.
  PackDocument(const storage::LevelStore& levels, storage::Home home, storage::WriteQueue& writes,
               storage::Path folder, storage::ChangeHistory& history);

  [[nodiscard]] const storage::Path& folder() const { return folder_; }
  [[nodiscard]] const content::Pack& pack() const { return pack_; }
  /// Its art, sound and translations, by their names from its folder.
  [[nodiscard]] const std::vector<std::string>& extras() const { return extras_; }
  [[nodiscard]] PackEdits edits() const { return {levels_, pack_}; }
  /// Goes up whenever it has been read again.
  [[nodiscard]] int revision() const { return revision_; }

  void choose(const storage::Path& path) { chosen_ = storage::utf8Of(path); }
  /// Null if an act is chosen.
  [[nodiscard]] const content::PackLevel* chosenLevel() const;
  /// That which is chosen, or holds the chosen level.
  [[nodiscard]] const content::PackAct& chosenAct() const;

  void create(const storage::Path& folder, std::string_view title);
  /// An edit with no files does nothing.
  void edit(std::function<PackEdit(const PackEdits&)> make);
  /// Raises its version, which no undo takes back.
  void raiseVersion();
  void undo();
  void redo();
  void afterEdits(std::function<void()> action) { due_.push_back(std::move(action)); }
  [[nodiscard]] bool canUndo() const { return !history_.done.empty(); }
  [[nodiscard]] bool canRedo() const { return !history_.undone.empty(); }
  /// Why the edit under way is not written yet, if it has been tried.
  [[nodiscard]] std::optional<storage::FileError> failure() const;

  /// Call once a step. It throws what an edit or an action throws, and `EditError` if a file is no longer as
  /// an edit or an undo expects.
  void step();
  void reload();

 private:
  struct Writing {
    storage::WriteTicket ticket;
    std::shared_ptr<const bool> applied;
    /// It is told whether the change could be made.
    std::function<void(bool)> then;
  };

  void write(const storage::FolderChange& change, std::function<void(bool)> then);
  void pass(bool back);

  const storage::LevelStore& levels_;
  storage::Home home_;
  storage::WriteQueue& writes_;
  storage::Path folder_;
  content::Pack pack_;
  std::vector<std::string> extras_;
  int revision_ = 0;
  /// The path of a level or an act file.
  std::string chosen_;
  std::deque<std::function<void()>> due_;
  std::optional<Writing> writing_;
  storage::ChangeHistory& history_;
};

}  // namespace echoes::editor
