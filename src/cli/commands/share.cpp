#include <nlohmann/json.hpp>

#include "analysis/proof/proof.hpp"
#include "analysis/story/phrases.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/foreign_file.hpp"
#include "content/level/campaign.hpp"
#include "content/level/pack_check.hpp"
#include "content/share/share_code.hpp"
#include "storage/assets/asset_store.hpp"
#include "storage/files/disk.hpp"
#include "storage/pack_translations.hpp"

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
  const std::string text = readOldOutput(path);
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

storage::PackFiles checkedPack(const std::string& folder) {
  storage::PackFiles files;
  try {
    files = storage::gatherPack(storage::disk(),
                                storage::absolutePath(storage::pathFromUtf8(folder)).lexically_normal());
  } catch (const storage::TransferError& error) {
    throw BadFile(describe(content::Problem{content::kWholeFile, error.what()}, folder));
  }
  std::string faults;
  for (const content::PackFault& fault :
       faultsOfSharing(files.parse(folder.substr(0, folder.find_last_not_of('/') + 1))))
    faults += describe(fault.problem, fault.path) + '\n';
  if (!faults.empty()) throw BadFile(faults);
  return files;
}

ExitStatus sharePack(const Arguments& arguments, const std::string& folder) {
  const std::optional<std::string> path = arguments.text("--output");
  if (!path)
    throw BadInput("a pack travels as a zip; name one, as in: echoes share " + folder + " -o pack.zip");
  checkOutput(*path);
  const storage::PackFiles files = checkedPack(folder);
  const content::Pack pack = files.parse(files.folder);
  gfx::Art art;
  sound::Mixer mixer;
  const storage::Path root = storage::pathFromUtf8(folder);
  for (const std::string& warning :
       storage::AssetStore(storage::disk(), root, std::nullopt).load(art, &mixer).warnings)
    tell("warning: " + warning);
  for (const std::string& warning : storage::warningsOfTranslations(files.files)) tell(warning);
  writeOutput(*path, zipOf(files));
  if (arguments.has("--json")) {
    printJson({{"name", pack.cover.title}, {"levels", pack.levels.size()}, {"files", files.files.size()}});
  } else {
    tell(fmt::format("{} holds {}, each with a solution that clears it", *path,
                     counted(std::ssize(pack.levels), "level")));
  }
  return ExitStatus::Yes;
}

ExitStatus shareLevel(const Arguments& arguments) {
  const std::string argument = *arguments.text("LEVEL");
  if (isExistingFolder(argument) && content::loadCampaign().find(argument) == nullptr)
    return sharePack(arguments, argument);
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
      .summary = "Turn a level into a code, a code into a level, or a pack into a zip",
      .options = {{"LEVEL", ValueKind::Level,
                   "A level or a pack's folder to share, or a code to read; - reads one from standard input",
                   Occurs::Required},
                  {"--read", ValueKind::Nothing, "LEVEL is a file that holds a code"},
                  outputOption("Write the result here"),
                  {"--force", ValueKind::Nothing, "Let a code's level replace a different file"},
                  jsonOption()},
      .examples = {{"echoes share mine.toml", "Print a level's share code"},
                   {"echoes share CODE -o theirs.toml", "Check a code and save its level"},
                   {"echoes share my-pack -o pack.zip",
                    "Check every solution in a folder, and zip it with its art"}},
      .run = shareLevel,
  };
}

}  // namespace echoes::cli
