#include "cli/chosen_language.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/language/pack_words.hpp"
#include "content/level/campaign.hpp"
#include "resources/resources.hpp"

namespace echoes::cli {
namespace {

std::string wordsOfGame(const std::string& tag, const std::string& path) {
  const auto builtIn = resources::find(std::string(storage::kLanguageFolder) + "/" + tag + ".po");
  if (!builtIn) throw BadInput("the game has no translation of its own into " + tag);
  if (const std::string old = readOldOutput(path, content::kMaxPoBytes); !old.empty() && old != *builtIn)
    throw BadInput(path + " exists, and may hold your corrections; name another file");
  return std::string(*builtIn);
}

std::string wordsOfPack(const content::Pack& pack, const std::string& path) {
  std::string old = readOldOutput(path, content::kMaxPoBytes);
  if (old.empty()) return content::printTemplate(wordsOf(pack));
  if (const content::Problems problems = content::parsePo(old).problems; !problems.empty())
    throw BadFile(describe(problems, path) + path + " is left as it is; mend it, or name another file");
  return content::withTemplateLines(std::move(old), wordsOf(pack));
}

ExitStatus printWords(const Arguments& arguments) {
  const std::string path = arguments.text("--output").value_or("-");
  const std::optional<std::string> tag = chosenLanguage(arguments);
  const std::optional<std::string> pack = arguments.text("PACK");
  writeOutput(path, tag ? wordsOfGame(*tag, path)
                        : wordsOfPack(pack ? readPack(*pack) : content::loadCampaign(), path));
  return ExitStatus::Yes;
}

}  // namespace

Command wordsCommand() {
  Option language = languageOption("Print the game's whole translation into this language, to correct");
  language.excludes = {"PACK"};
  return {
      .name = "words",
      .summary = "Print the names, story and hints of a pack for a translator",
      .options = {{"PACK", ValueKind::Folder, "Its folder or its zip; by default the campaign"},
                  language,
                  outputOption("The .po file to write; one that is under way only gains the new lines")},
      .examples = {{"echoes words my-pack -o de.po", "Begin a German translation, for my-pack/languages/"},
                   {"echoes words --language fr -o fr.po", "Take a copy of the French, to correct it"}},
      .run = printWords,
  };
}

}  // namespace echoes::cli
