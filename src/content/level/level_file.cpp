#include "content/level/level_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "content/foreign_file.hpp"
#include "content/level/decor_text.hpp"
#include "content/level/level_text.hpp"
#include "content/level/map.hpp"
#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

constexpr auto kKeysOfActs = std::to_array<MisplacedKey>({
    {"title", msg("{key} is ignored here: it belongs in act.toml, and a level has a 'name'")},
    {"story", msg("{key} is ignored here: it belongs in act.toml, and a level has 'hints'")},
});

std::string_view lastNameIn(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

std::string stemOfPath(std::string_view path) {
  const std::string_view name = lastNameIn(path);
  return base::withStrayBytesAsLatin1(name.substr(0, name.rfind('.')));
}

LevelFile levelNamedAfter(std::string_view path) { return {idOfPath(path), stemOfPath(path)}; }

/// The one message for a file of another kind than its use or its name says.
std::optional<Message> mixUpOf(FileKind kind, std::string_view path) {
  if (kind == FileKind::Replay) return msg("this is a replay, not a level; open it with 'echoes replay'");
  if (kind == FileKind::ShareCode)
    return msg("this is a share code; turn it into a level with 'echoes share --read'");
  if (kind == FileKind::TomlLevel && isBareMapPath(path))
    return msg("a .txt level holds just a map; rename this one to end in .toml");
  if (kind == FileKind::Other && isActPath(path))
    return msg("this is an act's file, not a level; the levels are beside it");
  return std::nullopt;
}

/// What a text that is no level, and has no `map` key, most likely is instead.
std::optional<Problem> guessAt(std::string_view text, std::string_view path) {
  if (std::optional<Problem> foreign = problemOfForeignFile(text)) return foreign;
  if (isScript(text))
    return Problem{{}, tr("this is a script, not a level; play it with 'echoes run LEVEL --script'")};
  const std::string name = lowerCase(path);
  if (name.ends_with(".csv") || name.ends_with(".tsv") || (isCsv(text) && !name.ends_with(".toml")))
    return Problem{{},
                   tr("this is a spreadsheet's table (CSV); a map is plain rows of tiles, with nothing "
                      "between them, in a .txt file")};
  if (isBareMapPath(path))
    return isProse(text) ? std::optional(Problem{{}, tr("this is a text in words, not a map")})
                         : std::nullopt;
  const std::optional<world::TileGrid> tiles = parseTiles(text).value;
  if (!tiles || hasErrors(checkMap(*tiles)) || isProse(text)) return std::nullopt;
  return Problem{
      {}, tr("this is a bare map; rename it to end in .txt, or add map = ''' and ''' around its rows")};
}

Parsed<LevelFile> parseBareMap(std::string_view bytes, std::string_view path) {
  const Parsed<std::string> text = decodeText(bytes);
  if (!text.value) return {std::nullopt, text.problems};
  Parsed<world::TileGrid> map = parseMap(base::fromUtf8(*text.value));
  if (!map.value) return {std::nullopt, std::move(map.problems)};
  LevelFile level = levelNamedAfter(path);
  level.grid = std::move(*map.value);
  return {std::move(level), std::move(map.problems)};
}

/// A script with no lines is a place kept for one, so it counts as absent.
std::optional<Script> readSolution(TomlReader& file, std::string_view key) {
  std::optional<Script> script = file.script(key);
  if (script && script->lines.empty()) script.reset();
  return script;
}

/// Such hints would never be shown.
void warnOfHintsForNothing(TomlReader& file, const LevelFile& level) {
  const auto rooms = std::ssize(level.grid.cellsOf(world::Tile::Waystone)) + 1;
  if (std::ssize(level.roomHints) > rooms) {
    file.complain(
        "room_hints",
        tr(R"('room_hints' has hints for room {room}, and the map has no such room; one room's hints go )"
           R"(in one list, as in [["one", "two"]])",
           {{"room", rooms + 1}}),
        Severity::Warning);
  }
  if (!level.emberHints.empty() && !level.hasEmber())
    file.complain("ember_hints", tr("there are 'ember_hints', but the map has no ember '*'"),
                  Severity::Warning);
}

Parsed<LevelFile> parseTomlLevel(std::string_view text, std::string_view path) {
  TomlReader file(text);
  if (!file.isToml() || !file.knowsVersion("format", kLevelFormat))
    return {std::nullopt, file.takeProblems()};

  LevelFile level = levelNamedAfter(path);
  if (std::string name = readName(file, "name"); !name.empty()) level.name = std::move(name);
  level.author = readName(file, "author");
  level.identity = readName(file, "identity");
  level.par = file.number("par", 0);
  level.hints = readPassages(file, "hints");
  level.roomHints = readPassageLists(file, "room_hints");
  level.emberHints = readPassages(file, "ember_hints");
  level.roomFrames = readFrameOffsets(file);
  level.teaches = file.flag("teaches").value_or(false);
  level.theme = readTheme(file);
  level.solution = readSolution(file, "solution");
  level.emberSolution = readSolution(file, "ember_solution");
  level.roomSolutions = file.scripts("room_solutions");
  level.mustLose = file.scripts("must_lose");
  const bool hasMap = file.require(
      "map", msg("there is no 'map'; add map = ''' and ''' around its rows, or name a bare map .txt"));
  std::optional<world::TileGrid> grid = file.map("map");
  if (grid) {
    level.grid = std::move(*grid);
    warnOfHintsForNothing(file, level);
  }
  readDecor(file, level);
  file.warnOfUnknownKeys(kKeysOfActs);
  if (hasMap && !grid) return {std::nullopt, file.takeProblems()};
  return {std::move(level), file.takeProblems()};
}

std::string printScriptList(std::string_view key, std::span<const Script> scripts) {
  if (scripts.empty()) return "";
  std::string text = fmt::format("{} = [\n", key);
  for (const Script& script : scripts) text += printTomlBlock(printScript(script)) + ",\n";
  return text + "]\n";
}

}  // namespace

std::string idOfPath(std::string_view path) {
  const std::string stem = stemOfPath(path);
  const std::size_t digits = stem.find_first_not_of("0123456789");
  const bool numbered = digits > 0 && digits < stem.size() - 1 && stem[digits] == '-';
  return numbered ? stem.substr(digits + 1) : stem;
}

bool isBareMapPath(std::string_view path) { return lowerCase(path).ends_with(".txt"); }

bool isActPath(std::string_view path) { return lowerCase(lastNameIn(path)) == kActFileName; }

std::optional<base::Theme> readTheme(TomlReader& file) {
  std::string name = lowerCase(file.text("theme").value_or(""));
  std::ranges::replace(name, ' ', '-');
  const std::optional<base::Theme> theme = base::themeNamed(name);
  if (!theme && !name.empty()) {
    file.complain("theme",
                  tr("unknown theme {name} is ignored; use {themes}",
                     {{"name", quote(name)}, {"themes", listOfChoices(base::kThemeNames.all())}}),
                  Severity::Warning);
  }
  return theme;
}

Parsed<LevelFile> parseLevelDraft(std::string_view text, std::string_view path) {
  const FileKind kind = kindOfFile(text);
  if (const auto mixUp = mixUpOf(kind, path)) return {std::nullopt, {Problem{{}, tr(*mixUp)}}};
  Parsed<LevelFile> level = isBareMapPath(path) ? parseBareMap(text, path) : parseTomlLevel(text, path);
  if (kind == FileKind::TomlLevel || !hasErrors(level.problems)) return level;
  if (std::optional<Problem> guess = guessAt(text, path)) return {std::nullopt, {std::move(*guess)}};
  return level;
}

Parsed<LevelFile> parseLevel(std::string_view text, std::string_view path) {
  Parsed<LevelFile> parsed = parseLevelDraft(text, path);
  if (hasErrors(parsed.problems)) parsed.value.reset();
  return parsed;
}

std::string printLevel(const LevelFile& level) {
  std::string text;
  const auto add = [&](std::string_view key, const std::string& value) {
    text += fmt::format("{} = {}\n", key, value);
  };
  add("name", printTomlString(level.name));
  if (!level.author.empty()) add("author", printTomlString(level.author));
  if (!level.identity.empty()) add("identity", printTomlString(level.identity));
  if (level.theme) add("theme", printTomlString(base::kThemeNames[*level.theme]));
  if (level.par) add("par", std::to_string(*level.par));
  if (level.teaches) add("teaches", "true");
  if (!level.hints.empty()) add("hints", printTomlList(level.hints));
  if (!level.roomHints.empty()) add("room_hints", printTomlLists(level.roomHints));
  if (!level.emberHints.empty()) add("ember_hints", printTomlList(level.emberHints));
  std::vector<std::string> frames(level.roomFrames.size());
  std::ranges::transform(level.roomFrames, frames.begin(), printFrameOffset);
  if (!frames.empty()) add("room_frames", printTomlList(frames));
  add("map", printTomlBlock(printMap(level.grid)));
  text += printDecor(level);
  if (level.solution) add("solution", printTomlBlock(printScript(*level.solution)));
  if (level.emberSolution) add("ember_solution", printTomlBlock(printScript(*level.emberSolution)));
  return text + printScriptList("room_solutions", level.roomSolutions) +
         printScriptList("must_lose", level.mustLose);
}

}  // namespace echoes::content
