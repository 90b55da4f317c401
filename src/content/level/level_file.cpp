#include "content/level/level_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "content/level/map.hpp"
#include "content/share/share_code.hpp"
#include "content/toml/toml_reader.hpp"
#include "content/toml/toml_writer.hpp"

namespace echoes::content {
namespace {

std::string_view stemOfPath(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return name.substr(0, name.rfind('.'));
}

LevelFile levelNamedAfter(std::string_view path) { return {idOfPath(path), std::string(stemOfPath(path))}; }

/// The one message for a file of another kind than its use or its name says.
std::optional<Message> mixUpOf(std::string_view text, std::string_view path) {
  const FileKind kind = kindOfFile(text);
  if (kind == FileKind::Replay) return msg("this is a replay, not a level; open it with 'echoes replay'");
  if (kind == FileKind::ShareCode)
    return msg("this is a share code; turn it into a level with 'echoes share --read'");
  if (kind == FileKind::TomlLevel && isBareMapPath(path))
    return msg("a .txt level holds just a map; rename this one to end in .toml");
  return std::nullopt;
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

std::string printScriptList(std::string_view key, std::span<const Script> scripts) {
  if (scripts.empty()) return "";
  std::string text = fmt::format("{} = [\n", key);
  for (const Script& script : scripts) text += printTomlBlock(printScript(script)) + ",\n";
  return text + "]\n";
}

}  // namespace

FileKind kindOfFile(std::string_view text) {
  std::map<std::string_view, bool> sets{{"hash", false}, {"steps", false}, {"map", false}};
  TomlScanner scanner(text, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->value && sets.contains(statement->key)) sets[statement->key] = true;
  }
  if (sets["hash"] && sets["steps"]) return FileKind::Replay;
  if (sets["map"]) return FileKind::TomlLevel;
  return text.size() <= kMaxFileBytes && hasShareCode(text) ? FileKind::ShareCode : FileKind::Other;
}

std::string idOfPath(std::string_view path) {
  const std::string_view stem = stemOfPath(path);
  const std::size_t digits = stem.find_first_not_of("0123456789");
  const bool numbered = digits > 0 && digits < stem.size() - 1 && stem[digits] == '-';
  return std::string(numbered ? stem.substr(digits + 1) : stem);
}

bool isBareMapPath(std::string_view path) { return lowerCase(path).ends_with(".txt"); }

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
  if (const auto mixUp = mixUpOf(text, path)) return {std::nullopt, {Problem{{}, tr(*mixUp)}}};
  if (isBareMapPath(path)) return parseBareMap(text, path);
  TomlReader file(text);
  if (!file.isToml() || !file.knowsVersion("format", kLevelFormat))
    return {std::nullopt, file.takeProblems()};

  LevelFile level = levelNamedAfter(path);
  if (std::string name = file.text("name").value_or(""); !name.empty()) level.name = std::move(name);
  level.author = file.text("author").value_or("");
  level.par = file.number("par", 0);
  level.hints = file.texts("hints");
  level.theme = readTheme(file);
  level.solution = readSolution(file, "solution");
  level.emberSolution = readSolution(file, "ember_solution");
  level.roomSolutions = file.scripts("room_solutions");
  level.mustLose = file.scripts("must_lose");
  const bool hasMap = file.require(
      "map", msg("there is no 'map'; add map = ''' and ''' around its rows, or name a bare map .txt"));
  std::optional<world::TileGrid> grid = file.map("map");
  file.warnOfUnknownKeys();
  if (hasMap && !grid) return {std::nullopt, file.takeProblems()};
  if (grid) level.grid = std::move(*grid);
  return {std::move(level), file.takeProblems()};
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
  if (level.theme) add("theme", printTomlString(base::kThemeNames[*level.theme]));
  if (level.par) add("par", std::to_string(*level.par));
  if (!level.hints.empty()) {
    std::string hints = "[\n";
    for (const std::string& hint : level.hints) hints += fmt::format("  {},\n", printTomlString(hint));
    add("hints", hints + "]");
  }
  add("map", printTomlBlock(printMap(level.grid)));
  if (level.solution) add("solution", printTomlBlock(printScript(*level.solution)));
  if (level.emberSolution) add("ember_solution", printTomlBlock(printScript(*level.emberSolution)));
  return text + printScriptList("room_solutions", level.roomSolutions) +
         printScriptList("must_lose", level.mustLose);
}

}  // namespace echoes::content
