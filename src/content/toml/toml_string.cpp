#include "content/toml/toml_string.hpp"

#include <algorithm>

#include "content/toml/toml_scanner.hpp"

namespace echoes::content {
namespace {

/// The length of a backslash that ends a line with the blanks after it, which stand for nothing.
std::size_t lengthOfLineJoin(std::u32string_view source) {
  if (!source.starts_with(U'\\')) return 0;
  const std::size_t end = source.find_first_not_of(U" \t\n", 1);
  return end > 1 ? end : 0;
}

/// How many characters of the file make the next one of a string that has escapes.
std::size_t lengthOfEscape(std::u32string_view source) {
  if (source.starts_with(U"\\U")) return 10;
  if (source.starts_with(U"\\u")) return 6;
  return source.starts_with(U'\\') ? 2 : 1;
}

}  // namespace

TomlString::TomlString(std::string_view value, std::string_view written, Position at)
    : characters_(base::fromUtf8(value)) {
  const std::u32string decoded = base::fromUtf8(withLineEnds(written, "\n"));
  std::u32string_view source = decoded;
  const bool hasEscapes = source.starts_with(U'"');
  const auto skip = [&](std::size_t count) {
    const std::u32string_view skipped = source.substr(0, count);
    at = positionAfter(at, skipped);
    source.remove_prefix(skipped.size());
  };
  skip(openingQuotes(written).size());
  if (source.starts_with(U'\n')) skip(1);

  Position inString;
  anchors_.push_back({inString, at});
  for (const char32_t& character : characters_) {
    while (hasEscapes && lengthOfLineJoin(source) > 0) skip(lengthOfLineJoin(source));
    if (inString.line != anchors_.back().inString.line || locate(inString) != at) {
      anchors_.push_back({inString, at});
    }
    skip(hasEscapes ? lengthOfEscape(source) : 1);
    inString = positionAfter(inString, {&character, 1});
  }
}

Position TomlString::locate(Position inString) const {
  const Anchor& anchor = *std::prev(std::ranges::upper_bound(anchors_, inString, {}, &Anchor::inString));
  return {anchor.inFile.line, anchor.inFile.column + inString.column - anchor.inString.column};
}

}  // namespace echoes::content
