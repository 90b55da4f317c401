#include "properties.hpp"

#include "base/utf8.hpp"
#include "content/language/po_file.hpp"
#include "content/level/level_file.hpp"
#include "content/profile/save_file.hpp"
#include "content/profile/settings_file.hpp"
#include "content/replay/replay.hpp"
#include "content/script/script_cursor.hpp"
#include "content/share/share_code.hpp"

namespace echoes::fuzz {
namespace {

template <typename T>
std::optional<T> valueOrExplained(content::Parsed<T> parsed) {
  require(parsed.value.has_value() != hasErrors(parsed.problems), "a text has either a value or an error");
  const std::string message = describe(parsed.problems, "file");
  require(base::validUtf8Prefix(message) == message, "messages are UTF-8");
  return std::move(parsed.value);
}

/// Long enough for an echo to be cast and to fade.
std::uint64_t hashAfterBriefPlay(const world::Level& level, const content::Script& script,
                                 world::World world) {
  constexpr world::Steps kBriefSteps = 500;
  content::ScriptCursor cursor(script);
  world::Events events;
  while (cursor.steps() < kBriefSteps && cursor.advance(level, world, events)) {
  }
  return hashOf(world);
}

void checkLevelPrints(const content::LevelFile& level) {
  const std::string path = level.id + ".toml";
  require(content::parseLevel(printLevel(level), path).value == level, "a printed level reads back the same");
}

void checkCodeReads(std::string_view text) {
  std::optional<content::LevelFile> level = valueOrExplained(content::readShareCode(text));
  if (!level) return;
  const std::optional<std::string> code = content::makeShareCode(*level).value;
  const bool stillWins =
      content::runScript(world::Level(level->grid), level->solution.value_or(content::Script{})).cleared();
  require(code.has_value() == stillWins,
          "a level from a code can be shared again, if today's rules let it be won");
  if (!code) return;
  const std::optional<content::LevelFile> again = content::readShareCode(code.value_or("")).value;
  require(
      again && again->grid == level->grid && again->solution == level->solution && again->name == level->name,
      "a level that is shared again is the same");
}

}  // namespace

void checkLevel(std::string_view bytes) {
  const bool drafted = content::parseLevelDraft(bytes, "mine.toml").value.has_value();
  if (const auto map = valueOrExplained(content::parseLevel(bytes, "mine.txt"))) checkLevelPrints(*map);
  const std::optional<content::LevelFile> file = valueOrExplained(content::parseLevel(bytes, "mine.toml"));
  if (!file) return;
  require(drafted, "the editor opens whatever can be played");
  checkLevelPrints(*file);
  const world::Level level(file->grid);
  if (file->solution) hashAfterBriefPlay(level, *file->solution, makeWorld(level));
}

void checkScript(std::string_view bytes) {
  static const world::Level kYard(content::parseLevel("##############\n"
                                                      ">.:.H~..I.A.O<\n"
                                                      "#.:==~.%%.A.O#\n"
                                                      ">a.Pf~OMIWA^G#\n"
                                                      "##############\n",
                                                      "yard.txt")
                                      .value.value_or(content::LevelFile{})
                                      .grid);
  const std::optional<content::Script> script = valueOrExplained(content::parseScript(bytes));
  if (!script) return;
  const content::Script again = content::parseScript(printScript(*script)).value.value_or(content::Script{});
  require(again == *script, "a printed script reads back the same");
  require(hashAfterBriefPlay(kYard, again, makeWorld(kYard)) ==
              hashAfterBriefPlay(kYard, *script, makeWorld(kYard)),
          "a printed script plays the same");
}

void checkReplay(std::string_view bytes) {
  const std::optional<content::Replay> replay = valueOrExplained(content::parseReplay(bytes));
  if (!replay) return;
  require(content::parseReplay(printReplay(*replay)).value == replay, "a printed replay reads back the same");
  hashAfterBriefPlay(world::Level(replay->grid), replay->run.script, replay->run.firstWorld());
}

void checkSave(std::string_view bytes) {
  const std::optional<content::Progress> progress = content::parseSave(bytes).value;
  if (!progress) return;
  require(content::parseSave(printSave(*progress)).value == progress, "a printed save reads back the same");
  content::Progress twice = *progress;
  twice.join(*progress);
  require(content::parseSave(printSave(twice)).problems.empty(), "a joined save opens");
}

void checkSettings(std::string_view bytes) {
  const content::Settings defaults{.keys = {{"jump", {"Z"}}}, .buttons = {{"jump", {"a"}}}};
  const content::Settings read = content::parseSettings(bytes, defaults).settings;
  const content::SettingsFile printed = content::parseSettings(printSettings(read), defaults);
  require(printed.settings == read && printed.problems.empty(), "printed settings read back the same");

  content::Settings changed = read;
  changed.shake = !read.shake;
  changed.musicVolume = read.musicVolume == 0 ? 1 : 0;
  changed.keys["jump"].emplace_back("Q");
  const std::string updated = updateSettings(std::string(bytes), read, changed);
  require(content::parseSettings(updated, defaults).settings == changed,
          "a change is kept, whatever else is in the file");
}

void checkTranslation(std::string_view bytes) {
  const content::PoFile file = content::parsePo(bytes);
  const std::string message = describe(file.problems, "file");
  require(base::validUtf8Prefix(message) == message, "messages are UTF-8");
  for (const auto& [key, forms] : file.lines) {
    const std::optional<std::string> form = file.find(key.first, key.second, 21);
    require(!form || std::ranges::count(forms, *form) > 0, "a count picks one of a line's forms");
  }
  if (!file.problems.empty()) return;
  const std::vector<content::TemplateLine> lines{{"level ash", "Ash", "A name."}};
  const std::string grown = withTemplateLines(std::string(bytes), lines);
  const content::PoFile again = content::parsePo(grown);
  require(again.lines == file.lines && again.problems.empty(), "new lines cost a translation nothing");
  require(withTemplateLines(grown, lines) == grown, "a line is added once");
}

void checkShareCode(std::string_view bytes) {
  checkCodeReads(bytes);
  // Changed bytes seldom pass a code's checksum, so they are also tried as what a sound code holds.
  checkCodeReads("echoes1-" + content::packText(bytes));
}

}  // namespace echoes::fuzz
