#include <nlohmann/json.hpp>

#include "analysis/proof/proof.hpp"
#include "analysis/story/phrases.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/foreign_file.hpp"
#include "content/share/share_code.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

/// The text in which to look for a code, if the argument is not a level to make one of.
std::optional<std::string> textWithCode(const std::string& argument, bool asked) {
  if (isShareCode(argument)) return argument;
  if (!asked && argument != "-") return std::nullopt;
  const content::SourceFile source = readInput(argument);
  if (content::hasShareCode(source.text)) return source.text;
  if (const std::optional<content::Problem> foreign = content::problemOfForeignFile(source.text))
    throw BadFile(describe(*foreign, source.path));
  if (content::kindOfFile(source.text) == content::FileKind::TomlLevel)
    throw BadInput("that is a level, not a share code; 'echoes share FILE' makes a code of it");
  return source.text;
}

/// What is in the way of a code's level.
enum class Occupant : std::uint8_t { Nothing, SameLevel, OtherFile };

Occupant occupantOf(const std::string& path, const content::LevelFile& shared) {
  // The shell has emptied or kept a file that it opened for us, as its user asked.
  if (path == "-" || !isExistingFile(path) || isStream(storage::disk(), storage::pathFromUtf8(path)))
    return Occupant::Nothing;
  const std::string text = readInput(path).text;
  if (text.empty() || text == printLevel(shared)) return Occupant::Nothing;
  const std::optional<content::LevelFile> level = content::parseLevel(text, path).value;
  return level && holdsSharedLevel(*level, shared) ? Occupant::SameLevel : Occupant::OtherFile;
}

void saveSharedLevel(const std::string& path, const content::LevelFile& level, bool force) {
  switch (force ? Occupant::Nothing : occupantOf(path, level)) {
    case Occupant::Nothing: writeOutput(path, printLevel(level)); break;
    case Occupant::SameLevel:
      tell(path +
           " has this level already, and is left as it is: it may hold comments or scripts that the code "
           "lacks. --force replaces it.");
      break;
    case Occupant::OtherFile:
      throw BadInput(
          path + " exists, and is not the level of this code; name another file, or replace it with --force");
  }
}

/// A code needs a win, but none with the ember, so a maker may not have noticed.
void tellOfSealedEmber(const content::LevelFile& file) {
  const world::Level level(file.grid);
  content::Room room = content::Room::whole(level);
  room.ember = content::EmberRule::MustTake;
  if (!level.ember() || (file.emberSolution && runRoom(level, room, *file.emberSolution).cleared())) return;
  if (const analysis::Proof proof = analysis::prove(level, room).finish();
      proof.unwinnable && proof.emberOutOfReach)
    tell("Proved: the ember at " + analysis::placeOf(*level.ember()) + " cannot be reached.");
}

ExitStatus shareLevel(const Arguments& arguments) {
  const std::string argument = *arguments.text("LEVEL");
  const std::optional<std::string> pasted = textWithCode(argument, arguments.has("--read"));
  const content::LevelFile level =
      pasted ? valueOrRefuse(content::readShareCode(*pasted), "echoes") : resolveLevel(argument);
  const std::string result = pasted ? printLevel(level) : valueOrRefuse(makeShareCode(level), argument);
  if (!pasted) tellOfSealedEmber(level);
  if (arguments.has("--output") || !arguments.has("--json")) {
    const std::string path = arguments.text("--output").value_or("-");
    if (pasted) {
      saveSharedLevel(path, level, arguments.has("--force"));
    } else {
      writeOutput(path, result + '\n');
    }
  }
  if (arguments.has("--json")) printJson({{"name", level.name}, {pasted ? "level" : "code", result}});
  return ExitStatus::Yes;
}

}  // namespace

Command shareCommand() {
  return {
      .name = "share",
      .summary = "Turn a level into a code for a chat message, or a code into a level",
      .options = {{"LEVEL", ValueKind::Level,
                   "A level to share, or a code to read; - reads one from standard input", Occurs::Required},
                  {"--read", ValueKind::Nothing, "LEVEL is a file that holds a code"},
                  outputOption("Write the result here"),
                  {"--force", ValueKind::Nothing, "Let a code's level replace a different file"},
                  jsonOption()},
      .examples = {{"echoes share mine.toml", "Print a level's share code"},
                   {"echoes share CODE -o theirs.toml", "Check a code and save its level"}},
      .run = shareLevel,
  };
}

}  // namespace echoes::cli
