#pragma once

#include <string_view>

#include "storage/folder_change.hpp"
#include "storage/level_store.hpp"

namespace echoes::editor {

/// A change to a pack, and what to point at once it is made.
struct PackEdit {
  storage::FolderChange change;
  /// The path of a level or an act file. Empty keeps what was pointed at.
  storage::Path chosen;
};

/// Works out what each thing that a maker does to a pack does to its files, and changes none. Every other
/// byte of a file stays. Any call may throw `EditError` or `storage::FileError`.
class PackEdits {
 public:
  /// The pack must have been read `ToEdit`. Both must outlive it.
  PackEdits(const storage::LevelStore& levels, const content::Pack& pack) : levels_(levels), pack_(pack) {}

  [[nodiscard]] static PackEdit newPack(const storage::Path& folder, std::string_view title);

  [[nodiscard]] PackEdit addLevel(const content::PackAct& act, std::string_view name) const;
  /// A copy of a level's file, which must be sound.
  [[nodiscard]] PackEdit addFile(const content::PackAct& act, const storage::NamedFile& level) const;
  [[nodiscard]] PackEdit duplicate(const content::PackLevel& level) const;
  [[nodiscard]] PackEdit rename(const content::PackLevel& level, std::string_view name) const;
  /// Past an act's end, it goes into the next. `direction` is -1 or 1.
  [[nodiscard]] PackEdit move(const content::PackLevel& level, int direction) const;
  [[nodiscard]] bool canMove(const content::PackLevel& level, int direction) const;
  [[nodiscard]] PackEdit remove(const content::PackLevel& level) const;

  /// With `takesLevels`, those in the pack's own folder move into it.
  [[nodiscard]] PackEdit addAct(std::string_view title, bool takesLevels) const;
  /// Among the acts of the same folder.
  [[nodiscard]] PackEdit move(const content::PackAct& act, int direction) const;
  [[nodiscard]] bool canMove(const content::PackAct& act, int direction) const;
  /// Only if it holds no level and no other act.
  [[nodiscard]] bool canRemove(const content::PackAct& act) const {
    return !act.folder.empty() && levelsIn(act).empty() && foldersIn(act).empty();
  }
  [[nodiscard]] PackEdit remove(const content::PackAct& act) const;
  /// An empty `literal` takes the key out.
  [[nodiscard]] PackEdit setKey(const content::PackAct& act, std::string_view key,
                                std::string_view literal) const;
  /// Of a list that has `count`. Past the last it adds one, and empty words take it out.
  [[nodiscard]] PackEdit setPassage(const content::PackAct& act, std::string_view key, std::size_t index,
                                    std::size_t count, std::string_view words) const;

  /// Art, sound or a translation, by its name from the pack's folder. With no bytes, it takes the file out.
  [[nodiscard]] PackEdit setFile(std::string_view name, std::optional<std::string> bytes) const;

 private:
  using Names = std::vector<std::string>;

  [[nodiscard]] const content::PackAct& actOf(const content::PackLevel& level) const {
    return pack_.acts.at(level.act);
  }
  [[nodiscard]] const content::PackAct& outerActOf(const content::PackAct& act) const;
  [[nodiscard]] Names levelsIn(const content::PackAct& act) const;
  [[nodiscard]] Names foldersIn(const content::PackAct& act) const;
  /// No level of the pack has its id.
  [[nodiscard]] storage::Path unusedPath(const content::PackAct& act, std::string_view name,
                                         std::string_view extension = ".toml") const;
  [[nodiscard]] std::string tomlOf(const content::PackLevel& level) const;
  [[nodiscard]] storage::FileChange editOf(const content::PackAct& act,
                                           const std::function<std::string(const std::string&)>& edit) const;
  [[nodiscard]] storage::FileChange reordered(const content::PackAct& act, Names levels,
                                              const Names& folders) const;
  [[nodiscard]] PackEdit inserted(const content::PackAct& act, const storage::Path& path, std::string text,
                                  std::size_t place) const;

  const storage::LevelStore& levels_;
  const content::Pack& pack_;
};

}  // namespace echoes::editor
