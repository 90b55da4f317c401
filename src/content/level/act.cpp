#include "content/level/act.hpp"

#include <fmt/core.h>

#include <array>

#include "content/level/level_file.hpp"
#include "content/level/level_text.hpp"
#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

constexpr Message kBelongsInLevel = msg("{key} is ignored here: it belongs in each level's own file");
constexpr auto kKeysOfLevels = std::to_array<MisplacedKey>({
    {"name", msg("{key} is ignored here: it belongs in each level's own file, and an act has a 'title'")},
    {"par", kBelongsInLevel},
    {"hints", kBelongsInLevel},
    {"room_hints", kBelongsInLevel},
    {"ember_hints", kBelongsInLevel},
    {"room_frames", kBelongsInLevel},
    {"teaches", kBelongsInLevel},
    {"map", kBelongsInLevel},
    {"solution", kBelongsInLevel},
    {"ember_solution", kBelongsInLevel},
    {"room_solutions", kBelongsInLevel},
    {"must_lose", kBelongsInLevel},
});

void readTints(TomlReader& file, base::Tints& tints) {
  for (const base::ScenePart part : base::kSceneParts) {
    const std::optional<std::string> written = file.text(keyOf(part));
    if (!written) continue;
    if (const std::optional<base::Tint> tint = parseTint(*written); tint || lowerCase(*written) == "none") {
      tints[part] = tint;
    } else {
      file.complain(
          keyOf(part),
          tr(R"({colour} is ignored: write a colour in hex, as in "#a040c0")", {{"colour", quote(*written)}}),
          Severity::Warning);
    }
  }
}

}  // namespace

Act parseAct(std::string_view text, std::string_view folder, const ActLook& outer) {
  Act act{outer, base::withStrayBytesAsLatin1(folder.substr(folder.find_last_of("/\\") + 1))};
  for (std::size_t index = 0; index < base::kThemes.size(); ++index) {
    if (act.title == "act-" + std::to_string(index + 1)) act.theme = base::kThemes[index];
  }
  TomlReader file(text);
  if (file.isToml() && file.knowsVersion("format", kActFormat)) {
    if (std::string title = readName(file, "title"); !title.empty()) act.title = std::move(title);
    if (const auto theme = readTheme(file)) act.theme = theme;
    readTints(file, act.tints);
    act.story = readPassages(file, "story");
    act.order = file.texts("order");
    act.author = readName(file, "author");
    act.ending = readPassages(file, "ending");
    act.identity = readName(file, "identity");
    act.version = file.number("version", 0).value_or(0);
    file.warnOfUnknownKeys(kKeysOfLevels);
  }
  act.problems = file.takeProblems();
  return act;
}

std::string_view keyOf(base::ScenePart part) {
  constexpr auto kKeys = std::to_array<std::string_view>({"air_colour", "stone_colour", "growth_colour"});
  return kKeys.at(static_cast<std::size_t>(part));
}

std::string printTint(base::Tint tint) { return fmt::format("#{:06x}", static_cast<std::uint32_t>(tint)); }

std::optional<base::Tint> parseTint(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::string digits =
      text.size() == 3 ? fmt::format("{0}{0}{1}{1}{2}{2}", text[0], text[1], text[2]) : std::string(text);
  const std::optional<std::uint32_t> number = wholeNumber<std::uint32_t>(digits, 16);
  return number && digits.size() == 6 ? std::optional(base::Tint{*number}) : std::nullopt;
}

}  // namespace echoes::content
