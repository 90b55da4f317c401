#include "content/level/file_kind.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "content/foreign_file.hpp"
#include "content/script/script.hpp"
#include "content/share/code_finder.hpp"
#include "content/toml/toml_scanner.hpp"

namespace echoes::content {
namespace {

/// Enough to judge a file by, whatever its encoding.
std::u32string sampleOf(std::string_view bytes) {
  constexpr std::size_t kSampleBytes = 1 << 16;
  std::string sample(bytes.substr(startOfText(bytes), kSampleBytes));
  // What is left of UTF-16 is then readable.
  std::erase(sample, '\0');
  return base::fromUtf8(base::withStrayBytesAsLatin1(withLineEnds(sample, "\n")));
}

bool isLetter(char32_t character) {
  const bool isPicture = (character >= 0x2000 && character < 0x2C00) || character >= 0x1F000;
  return (character >= U'a' && character <= U'z') || (character >= U'A' && character <= U'Z') ||
         (character >= 0xC0 && !isPicture);
}

/// A word has two different letters that are not tiles. One alone, as in "XXXX", is a mistaken tile.
bool hasWord(std::u32string_view line) {
  char32_t first = 0;
  for (const char32_t character : line) {
    if (!isLetter(character)) {
      first = 0;
    } else if (character >= 0x80 || !world::tileOfGlyph(static_cast<char>(character))) {
      if (first != 0 && character != first) return true;
      first = character;
    }
  }
  return false;
}

}  // namespace

FileKind kindOfFile(std::string_view text) {
  // An archive may hold a level's text as it is.
  if (text.find('\0') != std::string_view::npos && problemOfForeignFile(text)) return FileKind::Other;
  std::map<std::string_view, bool> sets{{"hash", false}, {"steps", false}, {"map", false}};
  TomlScanner scanner(text, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->value && sets.contains(statement->key)) sets[statement->key] = true;
  }
  if (sets["hash"] && sets["steps"]) return FileKind::Replay;
  if (sets["map"]) return FileKind::TomlLevel;
  return text.size() <= kMaxFileBytes && hasShareCode(text) ? FileKind::ShareCode : FileKind::Other;
}

bool isScript(std::string_view text) {
  const std::optional<Script> script = parseScript(text).value;
  return script && !script->lines.empty();
}

bool isProse(std::string_view text) {
  const std::u32string sample = sampleOf(text);
  int wordy = 0;
  std::u32string tiles;
  int rows = 0;
  for (const std::u32string_view line : linesOf(sample)) {
    if (hasWord(line)) {
      ++wordy;
    } else if (line.find_first_not_of(U" \t=-_*") != std::u32string_view::npos) {
      // What is left out is blank, or a rule under a heading.
      ++rows;
      tiles += line;
    }
  }
  const auto has = [&](world::Tile tile) { return tiles.find(infoOf(tile).glyph) != std::u32string::npos; };
  return wordy > 0 && wordy >= rows && !(has(world::Tile::Start) && has(world::Tile::Goal));
}

bool isCsv(std::string_view text) {
  const std::u32string sample = sampleOf(text);
  std::vector<std::u32string_view> lines = linesOf(sample);
  std::erase(lines, U"");
  const auto separators = [](std::u32string_view line) {
    return std::ranges::count(line, U',') + std::ranges::count(line, U';');
  };
  // Some programs end each row but the last with a comma.
  return lines.size() > 1 && std::ranges::all_of(lines, [&](std::u32string_view line) {
           return separators(line) > 0 && std::abs(separators(line) - separators(lines.front())) <= 1;
         });
}

}  // namespace echoes::content
