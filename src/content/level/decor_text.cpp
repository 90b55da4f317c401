#include "content/level/decor_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/decor_kinds.hpp"
#include "content/level/level_text.hpp"
#include "content/level/secret.hpp"
#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kDecorKey = "decor";
constexpr std::string_view kKeepersKey = "keepers";

constexpr Message kBelowASection =
    msg("{key} is ignored here: move it above the first line that is in [[double brackets]]");
constexpr auto kKeysAboveDecor = std::to_array<MisplacedKey>(
    {{"map", kBelowASection}, {"solution", kBelowASection}, {"hints", kBelowASection}});

/// One that is off the map is kept, since the map may grow again.
std::optional<world::Cell> readPlace(TomlReader& entry, const world::TileGrid& grid) {
  if (!entry.require("at", msg("there is no 'at'; give the column and the row, as in at = [5, 14]")))
    return std::nullopt;
  const std::optional<world::Cell> cell = entry.cell("at");
  if (cell && grid.columns() > 0 && !grid.contains(*cell)) {
    entry.complain("at",
                   tr("this is off the map, and is not shown; its columns are 0 to {column} and its rows 0 "
                      "to {row}",
                      {{"column", grid.columns() - 1}, {"row", grid.rows() - 1}}),
                   Severity::Warning);
  }
  return cell;
}

const base::DecorInfo* readDecorKind(TomlReader& entry) {
  if (!entry.require("kind", msg(R"(there is no 'kind'; say what this is, as in kind = "chain")")))
    return nullptr;
  const std::optional<std::string> written = entry.text("kind");
  if (!written) return nullptr;
  const std::string name = lowerCase(*written);
  const auto* const found = std::ranges::find(base::kDecorKinds, name, &base::DecorInfo::name);
  if (found != base::kDecorKinds.end()) return found;
  std::array<std::string_view, base::kDecorKinds.size()> names;
  std::ranges::transform(base::kDecorKinds, names.begin(), &base::DecorInfo::name);
  entry.complain("kind",
                 tr("unknown kind {name} is ignored; use {kinds}",
                    {{"name", quote(name)}, {"kinds", listOfChoices(names)}}),
                 Severity::Warning);
  return nullptr;
}

int readLength(TomlReader& entry, const base::DecorInfo& info) {
  const int length = entry.number("length", 1).value_or(info.usual);
  if (length <= info.longest) return length;
  entry.complain("length",
                 tr(info.longest == 1 ? msg("the kind '{kind}' has one size; remove 'length'")
                                      : msg("the kind '{kind}' is {most} tiles long at most; shorten it"),
                    {{"kind", info.name}, {"most", info.longest}}));
  return info.usual;
}

std::optional<base::Decoration> readPiece(TomlReader& entry, const world::TileGrid& grid) {
  const base::DecorInfo* info = readDecorKind(entry);
  const std::optional<world::Cell> cell = readPlace(entry, grid);
  std::string text = readPassage(entry, "text", kLongestSign);
  const int length = info ? readLength(entry, *info) : entry.number("length", 1).value_or(1);
  entry.warnOfUnknownKeys(kKeysAboveDecor);
  if (info == nullptr || !cell) return std::nullopt;
  if (info->kind == base::DecorKind::Sign) {
    entry.require("text", msg(R"(a sign needs words, as in text = "Mind the gap.")"));
  } else if (!std::exchange(text, "").empty()) {
    entry.complain("text", tr("'text' is ignored here: only a sign has words"), Severity::Warning);
  }
  return base::Decoration{info->kind, cell->column, cell->row, length, std::move(text)};
}

std::optional<KeeperWalk> readKeeper(TomlReader& entry, const world::TileGrid& grid) {
  const std::optional<world::Cell> cell = readPlace(entry, grid);
  entry.require("walk", msg(R"(a keeper needs a script, as in walk = "hold right for 40")"));
  std::optional<Script> script = entry.script("walk");
  entry.warnOfUnknownKeys(kKeysAboveDecor);
  if (!cell || !script) return std::nullopt;
  if (const auto line = std::ranges::find_if(script->lines, &ScriptLine::namesAPlace);
      line != script->lines.end()) {
    entry.complain("walk", tr("a keeper moves with the map, so its walk names no place; in {line}, count "
                              "steps with 'for'",
                              {{"line", quote(printLine(*line))}}));
    return std::nullopt;
  }
  return KeeperWalk{*cell, std::move(*script)};
}

void warnOfSecondSecret(TomlReader& file, std::span<const base::Decoration> decor) {
  const std::vector<base::DecorKind> secrets = secretsAmong(decor);
  if (secrets.size() < 2) return;
  file.complain(kDecorKey,
                tr("a level has one secret, and here it is the '{first}'; the '{second}' is only seen",
                   {{"first", infoOf(secrets[0]).name}, {"second", infoOf(secrets[1]).name}}),
                Severity::Warning);
}

std::string printPiece(const base::Decoration& piece, std::string_view between) {
  const base::DecorInfo& info = infoOf(piece.kind);
  std::string keys =
      fmt::format(R"(kind = "{}"{}at = [{}, {}])", info.name, between, piece.column, piece.row);
  if (piece.length != info.usual) keys += fmt::format("{}length = {}", between, piece.length);
  if (piece.kind == base::DecorKind::Sign)
    keys += fmt::format("{}text = {}", between, printTomlString(piece.text));
  return keys;
}

std::string printInlinePiece(const base::Decoration& piece) { return printPiece(piece, ", "); }

std::string printKeeper(const KeeperWalk& keeper) {
  return fmt::format("at = [{}, {}], walk = {}", keeper.from.column, keeper.from.row,
                     printTomlBlock(printScript(keeper.script)));
}

template <typename Entry>
std::string printEntries(std::string_view key, const std::vector<Entry>& entries,
                         std::string (*print)(const Entry&)) {
  if (entries.empty()) return "";
  std::string text = fmt::format("{} = [\n", key);
  for (const Entry& entry : entries) text += fmt::format("  {{ {} }},\n", print(entry));
  return text + "]\n";
}

/// From its heading to the end of its last key, for each piece that is written as a section.
std::vector<Span> sectionsOfDecor(std::string_view text) {
  std::vector<Span> sections;
  bool inOne = false;
  TomlScanner scanner(text);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (!statement->value) {
      inOne = statement->whole.in(text).starts_with("[[") &&
              statement->whole.in(text).find(kDecorKey) != std::string_view::npos;
      if (inOne) sections.push_back(statement->whole);
    } else if (inOne) {
      sections.back().end = statement->whole.end;
    }
  }
  return sections;
}

/// Of the entries as they are written, which may be more than the pieces that can be read.
std::size_t entryOfPiece(std::string_view text, std::size_t piece) {
  TomlReader file(text);
  const std::size_t count = file.spansOfItems(kDecorKey).size();
  std::vector<std::size_t> sound;
  std::size_t entry = 0;
  file.forEachTable(kDecorKey, kMostDecor, "", [&] {
    if (readPiece(file, {})) sound.push_back(entry);
    ++entry;
  });
  return piece < sound.size() ? sound[piece] : count;
}

}  // namespace

void readDecor(TomlReader& file, LevelFile& level) {
  file.forEachTable(kDecorKey, kMostDecor, R"([{ kind = "urn", at = [5, 14] }])", [&] {
    if (auto piece = readPiece(file, level.grid)) level.decor.push_back(std::move(*piece));
  });
  warnOfSecondSecret(file, level.decor);
  file.forEachTable(kKeepersKey, kMostKeepers, R"([{ at = [5, 14], walk = "hold right for 40" }])", [&] {
    if (auto keeper = readKeeper(file, level.grid)) level.keepers.push_back(std::move(*keeper));
  });
}

std::string printDecor(const LevelFile& level) {
  return printEntries(kDecorKey, level.decor, printInlinePiece) +
         printEntries(kKeepersKey, level.keepers, printKeeper);
}

std::string withPiece(std::string_view text, std::size_t index,
                      const std::optional<base::Decoration>& piece) {
  const std::size_t entry = entryOfPiece(text, index);
  if (const std::vector<Span> sections = sectionsOfDecor(text); !sections.empty()) {
    const std::string section = piece ? "[[decor]]\n" + printPiece(*piece, "\n") : "";
    if (entry < sections.size())
      return spliced(text, sections[entry], withLineEnds(section, newlineOf(text)));
    return std::string(text) + withLineEnds("\n" + section + "\n", newlineOf(text));
  }
  return piece ? withListItem(text, kDecorKey, entry, "{ " + printInlinePiece(*piece) + " }")
               : withoutListItem(text, kDecorKey, entry);
}

std::string withDecorMoved(std::string_view text, const std::function<world::Cell(world::Cell)>& move) {
  std::vector<std::pair<Span, int>> numbers;
  TomlReader file(text);
  for (const std::string_view key : {kDecorKey, kKeepersKey}) {
    file.forEachTable(key, kMostDecor, "", [&] {
      const std::optional<world::Cell> cell = file.cell("at");
      if (!cell) return;
      const world::Cell moved = move(*cell);
      const std::vector<Span> written = file.spansOfItems("at");
      if (moved.column != cell->column) numbers.emplace_back(written[0], moved.column);
      if (moved.row != cell->row) numbers.emplace_back(written[1], moved.row);
    });
  }
  std::ranges::sort(numbers, std::greater(), [](const auto& number) { return number.first.begin; });
  std::string edited(text);
  for (const auto& [span, value] : numbers)
    edited.replace(span.begin, span.end - span.begin, std::to_string(value));
  return edited;
}

}  // namespace echoes::content
