#include "editor/document/source_text.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "content/toml/toml_string.hpp"

namespace echoes::editor {
namespace {

constexpr std::string_view kLineEnders = "\r\n";

/// Turns toml++'s lines and columns into places in the bytes.
class TomlSource {
 public:
  explicit TomlSource(std::string_view text) : text_(text), widened_(text.begin(), text.end()) {
    std::size_t start = startOfText(text);
    for (const SourceLine& line : splitLines(text.substr(start))) {
      lineStarts_.push_back(start);
      start += line.text.size() + line.ending.size();
      plain_.append(line.text).append(line.ending.empty() ? "" : "\n");
    }
  }

  [[nodiscard]] toml::table parse() const { return toml::parse(plain_); }

  [[nodiscard]] std::size_t beginOf(const toml::source_region& region) const {
    std::size_t at = lineStarts_.at(region.begin.line - 1);
    for (toml::source_index column = 1; column < region.begin.column; ++column)
      at = afterCharacter(text_, at);
    return at;
  }

  [[nodiscard]] Span spanOf(const toml::node& node) const {
    const std::size_t begin = beginOf(node.source());
    std::size_t end = begin;
    int depth = 0;
    do {
      if (text_[end] == '[' || text_[end] == '{') ++depth;
      if (text_[end] == ']' || text_[end] == '}') --depth;
      end = afterToken(end, depth);
    } while (depth > 0 && end < text_.size());
    return {begin, end};
  }

 private:
  [[nodiscard]] std::size_t afterToken(std::size_t at, int depth) const {
    const char first = text_[at];
    if (first == '"' || first == '\'') {
      return at + content::lengthOfTomlString(std::u32string_view(widened_).substr(at));
    }
    if (first == '#') return lineAround(text_, at).end;
    if (depth > 0 || first == ']' || first == '}') return at + 1;
    const std::string_view bare = text_.substr(0, text_.find_first_of("#\r\n", at));
    return bare.find_last_not_of(" \t") + 1;
  }

  std::string_view text_;
  /// A character for each byte.
  std::u32string widened_;
  /// With LF alone, and no byte-order mark.
  std::string plain_;
  std::vector<std::size_t> lineStarts_;
};

}  // namespace

TomlEntries entriesOf(std::string_view text) {
  const TomlSource source(text);
  const toml::table table = source.parse();
  TomlEntries entries;
  for (const auto& [key, node] : table) {
    if ((node.is_table() && !node.as_table()->is_inline()) || node.is_array_of_tables()) continue;
    TomlEntry& entry = entries[std::string(key.str())];
    entry = {source.beginOf(key.source()), source.spanOf(node)};
    if (!node.is_array()) continue;
    for (const toml::node& item : *node.as_array()) {
      if (item.is_string()) entry.strings.push_back(source.spanOf(item));
    }
  }
  return entries;
}

std::vector<SourceLine> splitLines(std::string_view text) {
  std::vector<SourceLine> lines;
  for (std::size_t end = text.find_first_of(kLineEnders); end != std::string_view::npos;
       end = text.find_first_of(kLineEnders)) {
    const std::size_t length = text.substr(end).starts_with(kLineEnders) ? 2 : 1;
    lines.push_back({std::string(text.substr(0, end)), std::string(text.substr(end, length))});
    text.remove_prefix(end + length);
  }
  lines.push_back({std::string(text)});
  return lines;
}

std::string newlineOf(std::string_view text) {
  const std::size_t end = text.find_first_of(kLineEnders);
  return end == std::string_view::npos ? "\n" : splitLines(text.substr(end, 2)).front().ending;
}

std::string withNewlinesOf(std::string_view text, std::string_view lines) {
  const std::string newline = newlineOf(text);
  std::string joined;
  for (const SourceLine& line : splitLines(lines)) joined += line.text + (line.ending.empty() ? "" : newline);
  return joined;
}

std::size_t startOfText(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  std::size_t start = 0;
  while (text.substr(start).starts_with(kMark)) start += kMark.size();
  return start;
}

Span lineAround(std::string_view text, std::size_t at) {
  return {std::max(startOfText(text), text.substr(0, at).find_last_of(kLineEnders) + 1),
          std::min(text.size(), text.find_first_of(kLineEnders, at))};
}

bool isBlank(std::string_view text) { return text.find_first_not_of(" \t") == std::string_view::npos; }

std::size_t afterCharacter(std::string_view text, std::size_t at) {
  ++at;
  while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) ++at;
  return at;
}

std::string spliced(std::string_view text, Span span, std::string_view replacement) {
  return std::string(text.substr(0, span.begin)).append(replacement).append(text.substr(span.end));
}

}  // namespace echoes::editor
