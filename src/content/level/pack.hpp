#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/level/level_file.hpp"

namespace echoes::content {

inline constexpr int kActFormat = 1;
inline constexpr std::string_view kActFileName = "act.toml";

/// What the levels of one folder share.
struct Act {
  /// The folder's name, unless its act file gives one.
  std::string title;
  /// The lines shown before its first level.
  std::vector<std::string> story;
  /// For its levels that name none. A folder "act-N" has the Nth theme.
  std::optional<base::Theme> theme;
  /// A fault in the act file costs only the key at fault.
  Problems problems;
};

/// `text` is that of the folder's act file, and is empty if there is none.
[[nodiscard]] Act parseAct(std::string_view text, std::string_view folder);

struct SourceFile {
  /// UTF-8, with "/" between its folders.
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
};

/// The campaign, or a folder of the player's own levels. Each folder with a level in it is an act.
struct Pack {
  std::vector<PackAct> acts;
  /// In the order of play: by folder and then by name, with 2 before 10.
  std::vector<PackLevel> levels;

  /// By id in any letter case, or else by number, counting from 1. Null if there is none.
  [[nodiscard]] const PackLevel* find(std::string_view idOrNumber) const;
};

/// Whether a pack would read a file of this name: a level or an act file, and not a hidden one.
[[nodiscard]] bool belongsInPack(std::string_view path);

/// Takes level files and act files, in any order.
[[nodiscard]] Pack parsePack(std::vector<SourceFile> files);

}  // namespace echoes::content
