#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/level/act.hpp"
#include "content/level/level_file.hpp"

namespace echoes::content {

struct SourceFile {
  /// With "/" between its folders.
  std::string path;
  std::string text;
  /// Why it could not be read.
  std::optional<Problem> fault;
};

/// A level in a list of levels, where a broken one keeps its place.
struct PackLevel {
  std::string id;
  std::string path;
  /// An index into `Pack::acts`; people count acts from 1.
  int act = 0;
  /// Absent if it is broken. One that names no theme has its act's.
  std::optional<LevelFile> file;
  Problems problems;
};

struct PackAct : Act {
  /// Where its act file is, or would be.
  std::string path;
  /// From the pack's own, for which it is empty.
  std::string folder;
};

/// The campaign, or a folder of the player's own levels. Each folder with a level in it is an act.
struct Pack {
  /// What its own folder says. That is also its first act, if any level is directly in it.
  PackAct cover;
  std::vector<PackAct> acts;
  /// In the order of play: a folder's levels and then its folders, each by its `order` and then by name, with
  /// 2 before 10.
  std::vector<PackLevel> levels;

  /// By id in any letter case, or else by number, counting from 1. Null if there is none.
  [[nodiscard]] const PackLevel* find(std::string_view idOrNumber) const;
};

/// Whether a pack would read a file of this name: a level or an act file, and not a hidden one.
[[nodiscard]] bool belongsInPack(std::string_view path);

/// Bounds the memory of the levels that are open at once.
class LevelBudget {
 public:
  static constexpr std::size_t kMostLevels = 5'000;
  static constexpr std::size_t kMostBytes = std::size_t{32} << 20U;
  static constexpr std::size_t kMostTiles = 32'000'000;

  /// Counts a level whose file has this many bytes; a broken one has no map. Past a limit, it gives the
  /// problem to tell.
  [[nodiscard]] std::optional<Problem> spend(std::size_t bytes, const world::TileGrid* map);

 private:
  std::size_t levels_ = 0;
  std::size_t bytes_ = 0;
  std::size_t tiles_ = 0;
};

/// Fills in a file's text, or its fault.
using SourceLoader = std::function<void(SourceFile&)>;

struct PackReading {
  enum class Kind : std::uint8_t {
    ToPlay,
    /// Every folder is an act, even with no level in it.
    ToEdit,
    /// As `ToEdit`, for a folder of packs, which take nothing from it.
    Shelf,
  };

  /// The folder that all the paths begin with.
  std::string root;
  Kind kind = Kind::ToPlay;
};

/// Takes files that `belongsInPack`, in any order, and passes over scripts, replays and notes. With a loader,
/// it holds one text at a time. The level that exceeds a `LevelBudget` is the last, and is listed as broken.
[[nodiscard]] Pack parsePack(std::vector<SourceFile> files, const SourceLoader& load = {},
                             const PackReading& reading = {});

/// Takes a `Shelf` apart, into packs as they are played. The first is the levels that are in none.
[[nodiscard]] std::vector<Pack> packsOnShelf(Pack shelf);

}  // namespace echoes::content
