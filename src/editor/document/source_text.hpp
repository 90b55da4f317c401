#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

/// Where things are written in a file's own bytes, whatever its line endings and byte-order mark.
namespace echoes::editor {

/// The bytes from `begin` up to `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

struct SourceLine {
  std::string text;
  /// LF, CRLF or CR. The last line has none.
  std::string ending;
};

/// A top-level `key = value` of a TOML file.
struct TomlEntry {
  std::size_t keyBegin = 0;
  Span value;
  /// The strings in the value, if it is a list, with their quotes.
  std::vector<Span> strings;
};
using TomlEntries = std::map<std::string, TomlEntry, std::less<>>;

/// The text must be one that `content::parseLevelDraft` has read as TOML. Sections are left out.
[[nodiscard]] TomlEntries entriesOf(std::string_view text);

/// One at least.
[[nodiscard]] std::vector<SourceLine> splitLines(std::string_view text);
/// The first line ending in the text, or LF.
[[nodiscard]] std::string newlineOf(std::string_view text);
/// `lines`, which are parted by LF, as they would be written in `text`.
[[nodiscard]] std::string withNewlinesOf(std::string_view text, std::string_view lines);

/// Just past any byte-order mark.
[[nodiscard]] std::size_t startOfText(std::string_view text);
/// The line that holds a byte, without its ending.
[[nodiscard]] Span lineAround(std::string_view text, std::size_t at);
[[nodiscard]] bool isBlank(std::string_view text);
/// Where the character after this one begins.
[[nodiscard]] std::size_t afterCharacter(std::string_view text, std::size_t at);

[[nodiscard]] std::string spliced(std::string_view text, Span span, std::string_view replacement);

}  // namespace echoes::editor
