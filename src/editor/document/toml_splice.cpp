#include "editor/document/toml_splice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "editor/document/source_text.hpp"

namespace echoes::editor {
namespace {

constexpr auto kUsualKeyOrder = std::to_array<std::string_view>(
    {"format", "name", "author", "theme", "par", "hints", "map", "solution", "ember_solution"});

std::optional<TomlEntry> entryOf(std::string_view text, std::string_view key) {
  const TomlEntries entries = entriesOf(text);
  const auto found = entries.find(key);
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

std::string inserted(std::string_view text, std::size_t at, std::string_view lines) {
  return spliced(text, {at, at}, withNewlinesOf(text, lines));
}

std::string_view indentationAt(std::string_view text, std::size_t at) {
  const std::string_view line = lineAround(text, at).in(text);
  return line.substr(0, line.find_first_not_of(" \t"));
}

/// After the key that usually comes before it, since a comment belongs to the key below.
std::string withNewKey(std::string_view text, std::string_view key, std::string_view literal) {
  const TomlEntries entries = entriesOf(text);
  const auto* place = std::ranges::find(kUsualKeyOrder, key);
  for (const auto* before = place; before != kUsualKeyOrder.begin();) {
    if (const auto found = entries.find(*--before); found != entries.end()) {
      return inserted(text, lineAround(text, found->second.value.end).end,
                      fmt::format("\n{}{} = {}", indentationAt(text, found->second.keyBegin), key, literal));
    }
  }
  std::size_t first = entries.empty() ? startOfText(text) : text.size();
  for (const auto& [name, entry] : entries) first = std::min(first, lineAround(text, entry.keyBegin).begin);
  return inserted(text, first, fmt::format("{} = {}\n", key, literal));
}

/// Takes the line too, if nothing else is on it.
std::string withoutSpan(std::string_view text, Span span) {
  span.end = std::min(text.size(), text.find_first_not_of(" \t", span.end));
  std::string rest = spliced(text, span, "");
  const Span line = lineAround(rest, span.begin);
  if (!isBlank(line.in(rest))) return rest;
  const std::size_t ending = splitLines(std::string_view(rest).substr(line.end, 2)).front().ending.size();
  return spliced(rest, {line.begin, line.end + ending}, "");
}

/// The comma or the bracket that follows an item of a list.
std::size_t markAfter(std::string_view text, Span item) {
  std::size_t at = text.find_first_of("#,]", item.end);
  while (text[at] == '#') at = text.find_first_of("#,]", lineAround(text, at).end);
  return at;
}

std::string withItemAdded(std::string_view text, const TomlEntry& list, std::string_view literal) {
  if (list.strings.empty()) return inserted(text, list.value.begin + 1, fmt::format("\n  {},\n", literal));
  const Span last = list.strings.back();
  const std::size_t mark = markAfter(text, last);
  const bool hasComma = text[mark] == ',';
  const std::size_t lineEnd = lineAround(text, hasComma ? mark : last.end).end;
  const bool aLineEach = lineAround(text, last.begin).begin > list.value.begin && lineEnd < list.value.end;
  if (!aLineEach) return inserted(text, last.end, fmt::format(", {}", literal));
  const std::string longer =
      inserted(text, lineEnd, fmt::format("\n{}{},", indentationAt(text, last.begin), literal));
  return hasComma ? longer : inserted(longer, last.end, ",");
}

}  // namespace

std::string withValue(std::string_view text, std::string_view key, std::string_view literal) {
  const std::optional<TomlEntry> entry = entryOf(text, key);
  return entry ? spliced(text, entry->value, withNewlinesOf(text, literal)) : withNewKey(text, key, literal);
}

std::string withoutKey(std::string_view text, std::string_view key) {
  const std::optional<TomlEntry> entry = entryOf(text, key);
  return entry ? withoutSpan(text, {entry->keyBegin, entry->value.end}) : std::string(text);
}

std::string withListItem(std::string_view text, std::string_view key, std::size_t index,
                         std::string_view literal) {
  const std::optional<TomlEntry> entry = entryOf(text, key);
  const char opening = entry ? text[entry->value.begin] : ' ';
  if (opening == '[') {
    if (index >= entry->strings.size()) return withItemAdded(text, *entry, literal);
    return spliced(text, entry->strings[index], literal);
  }
  if (opening != '"' && opening != '\'') return withValue(text, key, fmt::format("[\n  {},\n]", literal));
  if (index == 0) return spliced(text, entry->value, literal);
  return spliced(text, entry->value, fmt::format("[{}, {}]", entry->value.in(text), literal));
}

std::string withoutListItem(std::string_view text, std::string_view key, std::size_t index) {
  const std::optional<TomlEntry> entry = entryOf(text, key);
  if (!entry || text[entry->value.begin] != '[') return withoutKey(text, key);
  const Span item = entry->strings.at(index);
  const std::size_t mark = markAfter(text, item);
  if (text[mark] == ',') return withoutSpan(withoutSpan(text, {mark, mark + 1}), item);
  const bool followsOnItsLine =
      index > 0 && lineAround(text, item.begin).begin <= entry->strings[index - 1].end;
  return withoutSpan(text,
                     {followsOnItsLine ? markAfter(text, entry->strings[index - 1]) : item.begin, item.end});
}

}  // namespace echoes::editor
