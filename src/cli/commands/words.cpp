#include "cli/chosen_language.hpp"
#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/language/pack_words.hpp"
#include "content/level/campaign.hpp"
#include "resources/resources.hpp"

namespace echoes::cli {
namespace {

std::string wordsToPrint(const Arguments& arguments) {
  if (const std::optional<std::string> tag = chosenLanguage(arguments)) {
    if (const auto builtIn = resources::find(std::string(storage::kLanguageFolder) + "/" + *tag + ".po"))
      return std::string(*builtIn);
    throw BadInput("the game has no translation of its own into " + *tag);
  }
  const std::optional<std::string> path = arguments.text("PACK");
  return content::printTemplate(wordsOf(path ? readPack(*path) : content::loadCampaign()));
}

ExitStatus printWords(const Arguments& arguments) {
  writeOutput(arguments.text("--output").value_or("-"), wordsToPrint(arguments));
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
                  outputOption("The .po file to write")},
      .examples = {{"echoes words my-pack -o de.po", "Begin a German translation, for my-pack/languages/"},
                   {"echoes words --language fr -o fr.po", "Take a copy of the French, to correct it"}},
      .run = printWords,
  };
}

}  // namespace echoes::cli
