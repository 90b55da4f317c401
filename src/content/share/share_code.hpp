#pragma once

#include <string>
#include <string_view>

#include "content/level/level_file.hpp"
#include "content/share/code_digits.hpp"
#include "content/share/code_finder.hpp"

/// A level and its solution as one word: "echoes1-", then letters and digits only, which no chat
/// program or address bar alters. A problem here has no line, so show its `message` alone.
namespace echoes::content {

inline constexpr int kShareCodeVersion = 1;
/// The longest message that common chat programs take.
inline constexpr std::size_t kChatMessageLength = 2000;

/// Refuses a level that its solution does not clear. `must_lose` and `identity` are left out. If that is what
/// it takes to fit a chat message, so are the ember's solution, then the rooms', then decoration, then all
/// hints, with a warning. The code says that it was made under the newest rules.
[[nodiscard]] Parsed<std::string> makeShareCode(const LevelFile& level);

/// Finds a code as `findCodes` does, which must be the only one, and plays its solution under the
/// rules that it was made under. If that does not clear it under the newest too, there is a warning.
/// The level's id is made from the code, so it is the same at each paste.
[[nodiscard]] Parsed<LevelFile> readShareCode(std::string_view text);

/// Whether a file's level is that of a code, with at most what codes leave out besides.
[[nodiscard]] bool holdsSharedLevel(const LevelFile& file, const LevelFile& shared);

}  // namespace echoes::content
