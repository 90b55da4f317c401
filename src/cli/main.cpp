#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/input_files.hpp"
#include "content/text.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

const Command& commandNamed(std::string_view name, std::span<const Command> commands) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  if (found != commands.end()) return *found;
  std::vector<std::string_view> names;
  for (const Command& command : commands) names.push_back(command.name);
  throw BadInput(fmt::format("unknown command {}{}; 'echoes --help' lists them all", content::quote(name),
                             suggestionFor(name, names)));
}

/// For words that name none. So a level or a replay that is dropped on the program opens.
std::string_view commandFor(std::span<const std::string> words) {
  return !words.empty() && isReplayFile(words[0]) ? "replay" : "play";
}

bool namesACommand(std::span<const std::string> words, std::span<const Command> commands) {
  if (words.empty() || words[0].starts_with('-')) return false;
  if (std::ranges::find(commands, words[0], &Command::name) != commands.end()) return true;
  return !isExistingFile(words[0]) && !isShareCode(words[0]);
}

ExitStatus dispatch(std::span<const std::string> words) {
  const std::vector<Command> commands = allCommands();
  const std::string_view first = words.empty() ? std::string_view{} : words[0];
  if (std::ranges::find(words, "--version") != words.end()) {
    print("echoes {}\n", programVersion());
    return ExitStatus::Yes;
  }
  if (first == "--help" || first == "-h" || first == "help") {
    printLines(words.size() > 1 ? helpOf(commandNamed(words[1], commands)) : helpOfProgram(commands));
    return ExitStatus::Yes;
  }
  const bool named = namesACommand(words, commands);
  const Command& command = commandNamed(named ? first : commandFor(words), commands);
  if (const std::optional<Arguments> arguments = parseArguments(command, words.subspan(named ? 1 : 0))) {
    return command.run(*arguments);
  }
  printLines(helpOf(command));
  return ExitStatus::Yes;
}

/// The words are in UTF-8, and without the program's name.
ExitStatus runProgram(std::vector<std::string> words) {
#ifdef SIGXFSZ
  // A file that reaches the shell's limit of size is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  // The command comes first.
  if (words.size() > 1 && words[0] == "--json") std::swap(words[0], words[1]);
  try {
    return dispatch(words);
  } catch (const BadFile& error) {
    tellLines(error.what());
  } catch (const std::exception& error) {
    tell(std::string("echoes: ") + error.what());
  }
  return ExitStatus::BadInput;
}

}  // namespace
}  // namespace echoes::cli

int main(int argc, char** argv) {
  echoes::storage::reserveStandardStreams();
  return static_cast<int>(echoes::cli::runProgram({argv + (argc > 0 ? 1 : 0), argv + argc}));
}
