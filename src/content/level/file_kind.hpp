#pragma once

#include <cstdint>
#include <string_view>

/// What a text is meant to be, sound or damaged, so that its faults can be told in its own terms.
namespace echoes::content {

enum class FileKind : std::uint8_t { TomlLevel, Replay, ShareCode, Other };

[[nodiscard]] FileKind kindOfFile(std::string_view text);

// These guess, so ask them only about a text that is no playable level.

/// Whether it is a script with something to play.
[[nodiscard]] bool isScript(std::string_view text);
/// Whether its lines are words, as in notes or a licence, rather than rows of tiles.
[[nodiscard]] bool isProse(std::string_view text);
/// Whether it is a spreadsheet's rows, with commas or semicolons between their cells.
[[nodiscard]] bool isCsv(std::string_view text);

}  // namespace echoes::content
