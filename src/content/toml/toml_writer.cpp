#include "content/toml/toml_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/printable.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

constexpr auto kUsualKeyOrder = std::to_array<std::string_view>(
    {"format",     "name",         "title",          "author",         "identity",    "version", "theme",
     "air_colour", "stone_colour", "growth_colour",  "story",          "ending",      "order",   "par",
     "teaches",    "hints",        "room_hints",     "ember_hints",    "room_frames", "map",     "decor",
     "keepers",    "solution",     "ember_solution", "room_solutions", "must_lose"});

std::string inserted(std::string_view text, std::size_t at, std::string_view lines) {
  return spliced(text, {at, at}, withLineEnds(lines, newlineOf(text)));
}

std::string_view indentationAt(std::string_view text, std::size_t at) {
  const std::string_view line = lineAround(text, at).in(text);
  return line.substr(0, line.find_first_not_of(" \t"));
}

/// Of a level's keys and an act's, it goes after the one that usually comes before it, since a comment
/// belongs to the key below.
std::string withNewKey(std::string_view text, const TomlReader& file, std::string_view key,
                       std::string_view literal) {
  for (const auto* before = std::ranges::find(kUsualKeyOrder, key); before != kUsualKeyOrder.begin();) {
    if (const Statement* found = file.statementOf(*--before)) {
      return inserted(text, lineAround(text, found->whole.end).end,
                      fmt::format("\n{}{} = {}", indentationAt(text, found->whole.begin), key, literal));
    }
  }
  const std::optional<Statement> first = TomlScanner(text).next();
  return inserted(text, lineAround(text, first && first->value ? first->whole.begin : 0).begin,
                  fmt::format("{} = {}\n", key, literal));
}

/// Takes the line too, if nothing else is on it.
std::string withoutSpan(std::string_view text, Span span) {
  span.end = std::min(text.size(), text.find_first_not_of(" \t", span.end));
  std::string rest = spliced(text, span, "");
  const Span line = lineAround(rest, span.begin);
  if (!isBlank(line.in(rest))) return rest;
  return spliced(rest, {line.begin, line.end + lineEndAt(rest, line.end).size()}, "");
}

/// The comma or the bracket that follows an item of a list.
std::size_t markAfter(std::string_view text, Span item) {
  std::size_t at = text.find_first_of("#,]", item.end);
  while (text[at] == '#') at = text.find_first_of("#,]", lineAround(text, at).end);
  return at;
}

/// Its strings, its lists or its tables.
const std::vector<Span>& itemsIn(const Statement& list) {
  if (!list.tables.empty()) return list.tables;
  return list.lists.empty() ? list.strings : list.lists;
}

std::string withItemAdded(std::string_view text, const Statement& list, std::string_view literal) {
  const std::vector<Span>& items = itemsIn(list);
  if (items.empty()) return inserted(text, list.value->begin + 1, fmt::format("\n  {},\n", literal));
  const Span last = items.back();
  const std::size_t mark = markAfter(text, last);
  const bool hasComma = text[mark] == ',';
  const std::size_t lineEnd = lineAround(text, hasComma ? mark : last.end).end;
  const bool aLineEach = lineAround(text, last.begin).begin > list.value->begin && lineEnd < list.value->end;
  if (!aLineEach) return inserted(text, last.end, fmt::format(", {}", literal));
  const std::string longer =
      inserted(text, lineEnd, fmt::format("\n{}{},", indentationAt(text, last.begin), literal));
  return hasComma ? longer : inserted(longer, last.end, ",");
}

/// With at least `count` lists, each between brackets, as a lone string is not.
std::string withInnerLists(std::string_view text, std::string_view key, std::size_t count) {
  TomlReader file(text);
  std::vector<std::vector<std::string>> lists = file.textLists(key);
  const Statement* statement = file.statementOf(key);
  if (!statement || !statement->strings.empty() || text[statement->value->begin] != '[') {
    lists.resize(std::max(lists.size(), count));
    return withValue(text, key, printTomlLists(lists));
  }
  if (statement->lists.size() >= count) return std::string(text);
  return withInnerLists(withItemAdded(text, *statement, "[]"), key, count);
}

}  // namespace

std::string printTomlString(std::string_view text) {
  std::string quoted = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return base::withControlsEscaped(quoted + '"');
}

std::string printTomlList(std::span<const std::string> texts, std::string_view indent) {
  if (texts.empty()) return "[]";
  std::string list = "[\n";
  for (const std::string& text : texts) list += fmt::format("{}  {},\n", indent, printTomlString(text));
  return fmt::format("{}{}]", list, indent);
}

std::string printTomlLists(std::span<const std::vector<std::string>> lists) {
  std::string outer = "[\n";
  for (const std::vector<std::string>& list : lists)
    outer += fmt::format("  {},\n", printTomlList(list, "  "));
  return outer + "]";
}

std::string printTomlBlock(std::string_view lines) { return fmt::format("'''\n{}'''", lines); }

std::string withValue(std::string_view text, std::string_view key, std::string_view literal) {
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  return statement ? spliced(text, *statement->value, withLineEnds(literal, newlineOf(text)))
                   : withNewKey(text, file, key, literal);
}

std::string withoutKey(std::string_view text, std::string_view key) {
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  return statement ? withoutSpan(text, statement->whole) : std::string(text);
}

std::optional<Span> plainBlockOf(std::string_view text, std::string_view key) {
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  const std::string_view value = statement ? statement->value->in(text) : "";
  const std::size_t quotes = openingQuotes(value).size();
  if (quotes < 3 || (value.front() == '"' && value.find('\\') != std::string_view::npos)) return std::nullopt;
  return Span{statement->value->begin + quotes, statement->value->end - quotes};
}

std::string withListItem(std::string_view text, std::string_view key, std::size_t index,
                         std::string_view literal) {
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  const char opening = statement ? text[statement->value->begin] : ' ';
  if (opening == '[') {
    if (index >= itemsIn(*statement).size()) return withItemAdded(text, *statement, literal);
    return spliced(text, itemsIn(*statement)[index], literal);
  }
  if (opening != '"' && opening != '\'' && opening != '{')
    return withValue(text, key, fmt::format("[\n  {},\n]", literal));
  if (index == 0) return spliced(text, *statement->value, literal);
  return spliced(text, *statement->value, fmt::format("[{}, {}]", statement->value->in(text), literal));
}

std::string withoutListItem(std::string_view text, std::string_view key, std::size_t index) {
  const TomlReader file(text);
  const Statement* statement = file.statementOf(key);
  if (!statement || text[statement->value->begin] != '[') return withoutKey(text, key);
  const std::vector<Span>& items = itemsIn(*statement);
  const Span item = items.at(index);
  const std::size_t mark = markAfter(text, item);
  if (text[mark] == ',') return withoutSpan(withoutSpan(text, {mark, mark + 1}), item);
  const bool followsOnItsLine = index > 0 && lineAround(text, item.begin).begin <= items[index - 1].end;
  return withoutSpan(text, {followsOnItsLine ? markAfter(text, items[index - 1]) : item.begin, item.end});
}

std::string withInnerListItem(std::string_view text, std::string_view key, std::size_t list,
                              std::size_t index, std::string_view words) {
  const std::string whole = withInnerLists(text, key, list + 1);
  const Span inner = TomlReader(whole).statementOf(key)->lists.at(list);
  if (inner.in(whole) == "[]")
    return words.empty() ? whole : spliced(whole, inner, "[" + printTomlString(words) + "]");
  // The inner list is edited as a file of its own.
  const std::string opening = fmt::format("{} = ", key);
  const std::string alone = opening + std::string(inner.in(whole));
  const std::string edited = words.empty() ? withoutListItem(alone, key, index)
                                           : withListItem(alone, key, index, printTomlString(words));
  return spliced(whole, inner, edited.substr(opening.size()));
}

}  // namespace echoes::content
