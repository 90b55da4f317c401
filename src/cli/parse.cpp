#include "cli/parse.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "content/text.hpp"

namespace echoes::cli {
namespace {

CLI::Option* declare(const Option& option, CLI::App& parser) {
  std::string names(option.name);
  if (!option.shortName.empty()) names.append(",").append(option.shortName);
  if (option.takes == ValueKind::Nothing) return parser.add_flag(names)->disable_flag_override();
  CLI::Option* declared =
      parser.add_option(names)->type_name("value")->required(option.occurs == Occurs::Required);
  if (option.occurs == Occurs::Many)
    declared->expected(1, -1)->allow_extra_args(option.positional())->take_all();
  return declared;
}

/// Names a mistyped option, which CLI11 would list along with its value as not expected.
std::string faultOf(const CLI::ParseError& error, const Command& command, const CLI::App& parser) {
  const std::vector<std::string> extras = parser.remaining();
  const auto unknown = std::ranges::find_if(
      extras, [](const std::string& word) { return word.starts_with("--") && word != "--"; });
  if (unknown == extras.end()) return error.what();
  std::vector<std::string_view> names{"--help"};
  for (const Option& option : command.options) {
    if (!option.positional()) names.push_back(option.name);
  }
  const std::string name = unknown->substr(0, unknown->find('='));
  return fmt::format("unknown option {}; the nearest is '{}'", content::quote(name),
                     content::nearestWord(name, names));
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
    throw BadInput(fmt::format("{}; see 'echoes {} --help'", faultOf(error, command, parser), command.name));
  }
  Arguments::Values values;
  for (const auto& [name, option] : declared) values[name] = option->results();
  return Arguments(command.options, std::move(values));
}

}  // namespace echoes::cli
