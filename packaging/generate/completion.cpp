#include <fmt/format.h>

#include "content/level/campaign.hpp"
#include "texts.hpp"

namespace echoes::packaging {
namespace {

using cli::Option;
using cli::ValueKind;

bool takesPath(const Option& option) {
  return option.takes == ValueKind::Level || option.takes == ValueKind::InputFile ||
         option.takes == ValueKind::OutputFile || option.takes == ValueKind::Folder;
}

/// The values to offer beside any paths, with spaces between.
std::string wordsFor(const Option& option) {
  if (option.takes != ValueKind::Level) return fmt::format("{}", fmt::join(option.choices, " "));
  std::vector<std::string> ids;
  for (const content::PackLevel& level : content::loadCampaign().levels) ids.push_back(level.id);
  return fmt::format("{}", fmt::join(ids, " "));
}

std::vector<std::string_view> namesOf(const Option& option) {
  if (option.shortName.empty()) return {option.name};
  return {option.name, option.shortName};
}

/// For use between single quotes, with a backslash before each of `special`.
std::string inQuotes(std::string_view text, std::string_view special = "") {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return escaped;
}

std::string bashOffer(std::string_view pattern, std::string_view words, bool paths) {
  return fmt::format("    {}) words='{}' paths={} ;;\n", pattern, words, paths);
}

/// The patterns match "COMMAND PREVIOUS-WORD WORD", and the first that does so wins.
std::string bashCases(const cli::Command& command) {
  std::string cases;
  std::string last;
  std::string flags = "--help";
  for (const Option& option : command.options) {
    if (option.positional()) {
      last += bashOffer(fmt::format("'{} '*", command.name), wordsFor(option), takesPath(option));
      continue;
    }
    flags += fmt::format(" {}", option.name);
    if (option.takes == ValueKind::Nothing) continue;
    for (const std::string_view name : namesOf(option)) {
      cases += bashOffer(fmt::format("'{} {} '*", command.name, name), wordsFor(option), takesPath(option));
    }
  }
  return cases + bashOffer(fmt::format("'{} '*' -'*", command.name), flags, false) + last;
}

std::string zshValue(const Option& option) {
  if (option.takes == ValueKind::Nothing) return "";
  if (option.takes == ValueKind::Level) return ":level:_echoes_levels";
  if (takesPath(option)) return ":path:_files";
  return option.choices.empty() ? ":value: " : fmt::format(":value:({})", wordsFor(option));
}

std::string zshCase(const cli::Command& command) {
  std::string text = fmt::format("  {}) _arguments '--help[Show help]'", command.name);
  for (const Option& option : command.options) {
    const std::string_view repeats = option.occurs == cli::Occurs::Many ? "*" : "";
    for (const std::string_view name : namesOf(option)) {
      const std::string flag =
          option.positional() ? "" : fmt::format("{}[{}]", name, inQuotes(option.help, "[]:"));
      text += fmt::format(" \\\n    '{}{}{}'", repeats, flag, zshValue(option));
    }
  }
  return text + " ;;\n";
}

std::string fishLine(const cli::Command& command, const Option& option) {
  std::string line = fmt::format("complete -c echoes -n '__fish_seen_subcommand_from {}'", command.name);
  if (!option.positional()) {
    line += fmt::format(" -l {} -d '{}'", option.name.substr(2), inQuotes(option.help));
    if (!option.shortName.empty()) line += fmt::format(" -s {}", option.shortName.substr(1));
    if (option.takes != ValueKind::Nothing) line += " -r";
  }
  return line + fmt::format(" {} -a '{}'\n", takesPath(option) ? "-F" : "-f", wordsFor(option));
}

}  // namespace

std::string bashCompletion(Commands commands) {
  std::string names = "--help --version";
  std::string cases;
  for (const cli::Command& command : commands) {
    names += fmt::format(" {}", command.name);
    cases += bashCases(command);
  }
  return fmt::format(R"(_echoes() {{
  local words='{}' paths=false
  ((COMP_CWORD == 1)) || case "${{COMP_WORDS[1]}} $3 $2" in
{}    *) words= ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2"; $paths && compgen -f -- "$2")
}}
complete -o filenames -F _echoes echoes
)",
                     names, cases);
}

std::string zshCompletion(Commands commands) {
  std::string summaries;
  std::string cases;
  for (const cli::Command& command : commands) {
    summaries += fmt::format("    '{}:{}'\n", command.name, inQuotes(command.summary));
    cases += zshCase(command);
  }
  return fmt::format(R"(#compdef echoes
_echoes_levels() {{ _alternative 'levels:level:({})' 'files:file:_files' }}
if ((CURRENT == 2)); then
  local -a summaries=(
{}  )
  _describe command summaries
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                     wordsFor({.takes = ValueKind::Level}), summaries, cases);
}

std::string fishCompletion(Commands commands) {
  std::string text = "complete -c echoes -s h -l help -d 'Show help'\n";
  for (const cli::Command& command : commands) {
    text += fmt::format("complete -c echoes -n __fish_use_subcommand -f -a {} -d '{}'\n", command.name,
                        inQuotes(command.summary));
    for (const Option& option : command.options) text += fishLine(command, option);
  }
  return text;
}

}  // namespace echoes::packaging
