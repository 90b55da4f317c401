#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/decoration.hpp"
#include "base/theme.hpp"
#include "content/level/file_kind.hpp"
#include "content/level/frame_offset.hpp"
#include "content/problem.hpp"
#include "content/script/script.hpp"
#include "world/tile_grid.hpp"

namespace echoes::content {

inline constexpr int kLevelFormat = 1;
inline constexpr std::string_view kActFileName = "act.toml";

/// An old echo that walks a script again and again, in a world of its own on the level's map.
struct KeeperWalk {
  world::Cell from;
  Script script;

  bool operator==(const KeeperWalk&) const = default;
};

/// All that a level's file says. `world::Level(file.grid)` is what the rules play on.
struct LevelFile {
  /// From the file's name: "02-first-echo.toml" is "first-echo". Always UTF-8.
  std::string id;
  std::string name;
  std::string author;
  /// The fewest casts known to clear it.
  std::optional<int> par;
  /// From a nudge to the plain rule. "{jump}" and the like stand for the current key or button.
  std::vector<std::string> hints;
  /// Absent if neither the level nor its act names one.
  std::optional<base::Theme> theme;
  world::TileGrid grid;
  std::optional<Script> solution;
  std::optional<Script> emberSolution;
  /// The start's first. Each plays from its room's checkpoint in a fresh world.
  std::vector<Script> roomSolutions;
  std::vector<Script> mustLose;
  /// Tells it from every other level, whatever its name and map become. Empty unless the editor made it.
  std::string identity;
  /// A list for each room, the start's first. A room with none has the level's `hints`.
  std::vector<std::vector<std::string>> roomHints;
  std::vector<std::string> emberHints;
  /// The start's first. A room with none has the usual view: see `RoomFrames`.
  std::vector<std::optional<FrameOffset>> roomFrames;
  /// It is there to teach, and so is not at fault if chance can clear it.
  bool teaches = false;
  /// Only seen: neither is any part of the rules, a replay or a record.
  std::vector<base::Decoration> decor;
  std::vector<KeeperWalk> keepers;

  [[nodiscard]] bool hasEmber() const { return !grid.cellsOf(world::Tile::Ember).empty(); }
  bool operator==(const LevelFile&) const = default;
};

/// Reads a level, and gives a value only if it can be played. `path` gives the id and the default
/// name, and one that ends in ".txt" holds just a map.
[[nodiscard]] Parsed<LevelFile> parseLevel(std::string_view text, std::string_view path);

/// For the editor: as `parseLevel`, but there is a value in spite of errors, without the parts at
/// fault. There is none only if the text is not TOML, is another kind of file, is of a newer format,
/// or is over a limit.
[[nodiscard]] Parsed<LevelFile> parseLevelDraft(std::string_view text, std::string_view path);

/// A new TOML file that reads back as this level, but for its id.
[[nodiscard]] std::string printLevel(const LevelFile& level);

/// "levels/act-1/02-first-echo.toml" gives "first-echo".
[[nodiscard]] std::string idOfPath(std::string_view path);
/// Whether the file is a level that holds just a map.
[[nodiscard]] bool isBareMapPath(std::string_view path);
[[nodiscard]] bool isActPath(std::string_view path);

class TomlReader;
/// Reads the `theme` key of a level or an act. An unknown one is a warning.
[[nodiscard]] std::optional<base::Theme> readTheme(TomlReader& file);

}  // namespace echoes::content
