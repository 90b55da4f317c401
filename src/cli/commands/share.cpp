#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/input_files.hpp"
#include "content/share/share_code.hpp"

namespace echoes::cli {
namespace {

/// The text in which to look for a code, if the argument is not a level to make one of.
std::optional<std::string> textWithCode(const std::string& argument, bool asked) {
  if (argument == "-") return readInput(argument).text;
  if (asked && isExistingFile(argument)) return readInput(argument).text;
  return asked || isShareCode(argument) ? std::optional(argument) : std::nullopt;
}

ExitStatus shareLevel(const Arguments& arguments) {
  const std::string argument = *arguments.text("LEVEL");
  const std::optional<std::string> pasted = textWithCode(argument, arguments.has("--read"));
  const content::LevelFile level =
      pasted ? valueOrRefuse(content::readShareCode(*pasted), "echoes") : resolveLevel(argument);
  const std::string result = pasted ? printLevel(level) : valueOrRefuse(makeShareCode(level), argument);
  if (arguments.has("--output") || !arguments.has("--json")) {
    writeOutput(arguments.text("--output").value_or("-"), pasted ? result : result + '\n');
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
                  jsonOption()},
      .examples = {{"echoes share mine.toml", "Print a level's share code"},
                   {"echoes share CODE -o theirs.toml", "Check a code and save its level"}},
      .run = shareLevel,
  };
}

}  // namespace echoes::cli
