#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/level/level_file.hpp"

/// A level and its solution as one word: "echoes1-", then letters and digits only, which no chat
/// program or address bar alters. A problem here has no line, so show its `message` alone.
namespace echoes::content {

inline constexpr int kShareCodeVersion = 1;
/// The longest message that common chat programs take.
inline constexpr std::size_t kChatMessageLength = 2000;
inline constexpr std::size_t kMaxShareCodeLength = 60'000;

/// Refuses a level that its solution does not clear. `must_lose` is left out. If that is what it takes to
/// fit a chat message, so are the ember's solution, then the rooms', then the hints, with a warning.
[[nodiscard]] Parsed<std::string> makeShareCode(const LevelFile& level);

/// Finds a code among other words or in a link, through any line breaks, and plays its solution to check
/// it. The level's id is made from the code, so it is the same at each paste.
[[nodiscard]] Parsed<LevelFile> readShareCode(std::string_view text);

/// Whether the text has the beginning of a code, sound or not.
[[nodiscard]] bool hasShareCode(std::string_view text);

/// The body of a version 1 share code: three base-62 digits that count its blocks, then a zlib stream in
/// blocks of 8 bytes, each written as 11 digits. The stream carries the checksum.
[[nodiscard]] std::string packText(std::string_view text);

}  // namespace echoes::content
