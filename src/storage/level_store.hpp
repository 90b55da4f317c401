#pragma once

#include "content/level/pack.hpp"
#include "content/text.hpp"
#include "storage/files/file_watch.hpp"
#include "storage/level_save.hpp"
#include "storage/pack_look.hpp"
#include "storage/transfer/named_file.hpp"

namespace echoes::storage {

/// Level files and packs: the player's own, in `levels/`, and any that they name elsewhere.
class LevelStore {
 public:
  /// `files` must outlive it.
  LevelStore(FileSystem& files, Path home)
      : files_(&files), home_(std::move(home)), realHome_(realPath(home_)) {}

  /// As `readPack`.
  [[nodiscard]] content::Pack pack(
      const Path& root, content::PackReading::Kind kind = content::PackReading::Kind::ToPlay) const;
  /// As a `Shelf`.
  [[nodiscard]] content::Pack ownLevels() const { return pack(folder(), content::PackReading::Kind::Shelf); }
  /// The first is the levels that are in none.
  [[nodiscard]] std::vector<content::Pack> ownPacks() const { return packsOnShelf(ownLevels()); }
  [[nodiscard]] Path folder() const { return home_ / "levels"; }

  /// What a level takes from the folders that it is in.
  struct Setting {
    std::optional<base::Theme> theme;
    PackLook look;
  };
  /// Among the player's own, its pack is its folder in `levels/`. Elsewhere it is the outermost of an
  /// unbroken run of folders that have act files.
  [[nodiscard]] Setting settingOf(const Path& level) const;

  /// Where a level is, as the save has it: "levels/caves/drip.toml". Links to one file lead to one place.
  [[nodiscard]] std::string placeOf(const Path& level) const;
  [[nodiscard]] Path pathOf(std::string_view place) const {
    return (realHome_ / pathFromUtf8(place)).lexically_normal();
  }
  /// Whether the file is one of `ownLevels`.
  [[nodiscard]] bool isOwn(const Path& level) const {
    return placeOf(level).starts_with(placeOf(folder()) + "/");
  }
  [[nodiscard]] bool exists(const Path& path) const { return files_->exists(path); }
  [[nodiscard]] std::int64_t modified(const Path& level) const { return files_->stamp(level).modified; }
  /// The files in its folder that could be levels.
  [[nodiscard]] std::vector<Path> neighboursOf(const Path& level) const;
  /// A path that no file has: "Two Doors" gives `two-doors.toml`, or else `two-doors-2.toml`. It is beside
  /// `neighbour` or, with none, among the player's own.
  [[nodiscard]] Path unusedPath(std::string_view name, const Path& neighbour = {},
                                std::string_view extension = ".toml") const;
  [[nodiscard]] FileWatch watch(const Path& level) const { return {*files_, level}; }

  // These throw `FileError`.
  [[nodiscard]] std::string read(const Path& level, std::size_t limit = content::kMaxFileBytes) const {
    return files_->read(level, limit);
  }
  [[nodiscard]] std::optional<std::string> readIfThere(const Path& level) const {
    return files_->readIfThere(level, content::kMaxFileBytes);
  }
  [[nodiscard]] SaveOutcome save(const LevelSave& save) const { return saveLevel(*files_, save); }
  // These add a level to the player's own, under a name that no other level has, unless it is there already.
  // They return its place.
  std::string keep(const NamedFile& level);
  std::string keepShared(const content::LevelFile& level);

 private:
  /// From the pack's own to the level's.
  [[nodiscard]] std::vector<Path> foldersAround(const Path& level) const;
  [[nodiscard]] Path realPath(const Path& path) const;

  FileSystem* files_;
  Path home_;
  Path realHome_;
};

[[nodiscard]] inline Path folderOf(const content::PackAct& act) {
  return pathFromUtf8(act.path).parent_path();
}
[[nodiscard]] inline PackLook lookOf(const content::Pack& pack, const content::PackAct& act) {
  return {folderOf(pack.cover), act.tints};
}

/// A failure to read, for a list of problems that names the file already.
[[nodiscard]] content::Problem problemOf(const FileError& error);

/// N for a level in a folder "act-N", as in the campaign, and 0 for any other.
[[nodiscard]] int actNumberOf(const Path& level);

/// A level's name as that of a file: "Owl's Nest!" gives "owls-nest", and no name "untitled". One that
/// Windows keeps for a device, such as "Aux", gives "aux-level".
[[nodiscard]] std::string fileStemFor(std::string_view name);

}  // namespace echoes::storage
