#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// The words in a level or an act that players read. The limits are in characters, far above what anyone
/// writes, and bound what a screen may have to lay out.
namespace echoes::content {

/// Of a level, an author or an act.
inline constexpr std::size_t kLongestName = 1'000;
/// A passage is a hint, or a line of an act's story.
inline constexpr std::size_t kLongestPassage = 10'000;
inline constexpr std::size_t kMostPassages = 1'000;

/// For a name that is only a caption, and so no reason to refuse its file.
[[nodiscard]] std::string withinLongestName(std::string_view name);

class TomlReader;

/// Empty if it is absent. One over the limit is an error, and empty too.
[[nodiscard]] std::string readName(TomlReader& file, std::string_view key);
/// The same for one passage of at most `longest` characters, whose prompts are checked.
[[nodiscard]] std::string readPassage(TomlReader& file, std::string_view key, std::size_t longest);
/// A list over a limit is an error, and empty. A prompt that names no key, such as "{cats}", is a warning.
[[nodiscard]] std::vector<std::string> readPassages(TomlReader& file, std::string_view key);
/// The same for a list of lists, whose entries count together.
[[nodiscard]] std::vector<std::vector<std::string>> readPassageLists(TomlReader& file, std::string_view key);

}  // namespace echoes::content
