#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "content/level/level_file.hpp"

/// The keys `decor` and `keepers` of a level's file.
namespace echoes::content {

inline constexpr std::size_t kMostDecor = 500;
inline constexpr std::size_t kMostKeepers = 16;
/// In characters.
inline constexpr std::size_t kLongestSign = 160;

/// Gives them to a level that has its map. An entry at fault is left out.
void readDecor(TomlReader& file, LevelFile& level);
/// Whole lines, or nothing if the level has neither.
[[nodiscard]] std::string printDecor(const LevelFile& level);

/// A level's TOML with one of its pieces replaced or, with none given, taken out. Past the last, it adds one.
[[nodiscard]] std::string withPiece(std::string_view text, std::size_t index,
                                    const std::optional<base::Decoration>& piece);

/// A level's TOML with each piece and each keeper in the cell that `move` gives, and every other byte as it
/// was.
[[nodiscard]] std::string withDecorMoved(std::string_view text,
                                         const std::function<world::Cell(world::Cell)>& move);

}  // namespace echoes::content
