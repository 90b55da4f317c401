#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/tile_grid.hpp"

/// How the save tells one level from another, through renaming, moving and editing.
namespace echoes::content {

/// Stands for one version of a level's map.
using MapHash = std::uint32_t;
/// Of progress that does not say where it was won, and so holds for any map.
inline constexpr MapHash kUnknownMap = 0;
[[nodiscard]] MapHash mapHashOf(const world::TileGrid& grid);

/// What a level is recognised by.
struct LevelMarks {
  MapHash map = kUnknownMap;
  /// From the player's folder, with "/" between folders. Empty if it has no file.
  std::string path;
  /// See `LevelFile::identity`.
  std::string identity;
  /// When its file was last written, which a rename keeps and a copy does not.
  std::int64_t modified = 0;

  bool operator==(const LevelMarks&) const = default;
};

struct LevelRef {
  /// Its name in the save, which never changes. That of a campaign level is its id.
  std::string key;
  LevelMarks marks;
};

[[nodiscard]] inline bool isCampaignKey(std::string_view key) {
  return key.find('/') == std::string_view::npos;
}
/// For a level that the save does not know. Every running copy comes to the same one.
[[nodiscard]] std::string newKeyFor(const LevelMarks& marks, std::string_view id, int attempt);

/// For each of the files, which of the known levels it is, if any. No two files are the same level, so a
/// copy is a new one for as long as the original is among them.
[[nodiscard]] std::vector<std::optional<std::size_t>> matchLevels(std::span<const LevelMarks> files,
                                                                  std::span<const LevelRef> known);

}  // namespace echoes::content
