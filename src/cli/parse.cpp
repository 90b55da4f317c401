#include "cli/parse.hpp"

#include <CLI/CLI.hpp>

namespace echoes::cli {
namespace {

CLI::Option* declare(const Option& option, CLI::App& parser) {
  std::string names(option.name);
  if (!option.shortName.empty()) names.append(",").append(option.shortName);
  if (option.takes == Takes::Nothing) return parser.add_flag(names)->disable_flag_override();
  CLI::Option* declared = parser.add_option(names)->required(option.occurs == Occurs::Required);
  if (option.occurs == Occurs::Many)
    declared->expected(1, -1)->allow_extra_args(option.positional())->take_all();
  return declared;
}

}  // namespace

std::optional<Arguments> parseArguments(const Command& command, std::span<const std::string> words) {
  CLI::App parser;
  parser.allow_windows_style_options(false);
  std::map<std::string_view, const CLI::Option*> declared;
  for (const Option& option : command.options) declared[option.name] = declare(option, parser);
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(std::string(error.what()) + "; see 'echoes " + std::string(command.name) + " --help'");
  }
  Arguments::Values values;
  for (const auto& [name, option] : declared) values[name] = option->results();
  return Arguments(command.options, std::move(values));
}

}  // namespace echoes::cli
