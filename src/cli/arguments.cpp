#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "content/text.hpp"
#include "storage/files/disk.hpp"

namespace echoes::cli {
namespace {

/// CLI11 alone would read 010 as 8, and a number too large to hold as the largest.
std::string inBaseTen(std::string& text) {
  const auto number = content::wholeNumber<std::int64_t>(text);
  if (number) text = std::to_string(*number);
  return number ? "" : "not digits";
}

/// CLI11 alone would find "nan" to be within every range.
std::string notNan(const std::string& text) { return std::isnan(std::atof(text.c_str())) ? "nan" : ""; }

void addChecks(const Option& option, CLI::Option& declared) {
  // CLI11's own message would not say what is wanted.
  const auto require = [&](const CLI::Validator& check, const std::string& wanted) {
    declared.each([check, wanted, name = option.name](const std::string& text) {
      if (!check(text).empty())
        throw BadInput(fmt::format("{} takes {}, not {}", name, wanted, content::quote(text)));
    });
  };
  const std::string range = fmt::format("from {} to {}", option.least, option.most);
  if (option.takes == ValueKind::Integer) {
    require(CLI::Validator(inBaseTen, "") & CLI::Range(option.least, option.most), "a whole number " + range);
  } else if (option.takes == ValueKind::Decimal) {
    const CLI::Range within(static_cast<double>(option.least), static_cast<double>(option.most));
    require(CLI::Validator(notNan, "") & within, "a number " + range);
  } else if (!option.choices.empty()) {
    require(CLI::IsMember(std::vector<std::string>(option.choices.begin(), option.choices.end())),
            content::listOfChoices(option.choices));
  }
}

CLI::Option* declare(const Option& option, CLI::App& parser) {
  const std::string names = fmt::format("{},{}", option.name, option.shortName);
  if (option.takes == ValueKind::Nothing) return parser.add_flag(names)->disable_flag_override();
  CLI::Option* declared =
      parser.add_option(names)->type_name("value")->required(option.occurs == Occurs::Required);
  // CLI11's own way to take any number of words, `allow_extra_args`, reads "[a,b]" as a list.
  constexpr int kAnyNumber = 1 << 20;
  if (option.occurs == Occurs::Many) declared->expected(option.positional() ? kAnyNumber : 1)->take_all();
  addChecks(option, *declared);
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
  return fmt::format("unknown option {}{}", content::quote(name), suggestionFor(name, names));
}

void refuseOverwritingInput(const Command& command, const Arguments& arguments) {
  std::map<ValueKind, std::vector<std::string>> typed;
  for (const Option& option : command.options) {
    const ValueKind kind = option.takes == ValueKind::Level ? ValueKind::InputFile : option.takes;
    std::ranges::copy(arguments.texts(option.name), std::back_inserter(typed[kind]));
  }
  for (const std::string& output : typed[ValueKind::OutputFile]) {
    const storage::Path path = storage::pathFromUtf8(output);
    for (const std::string& input : typed[ValueKind::InputFile]) {
      if (storage::disk().stamp(path).kind == storage::EntryKind::File &&
          storage::isSameFile(storage::pathFromUtf8(input), path))
        throw BadInput(
            fmt::format("writing {} would destroy a file that is being read; name another", output));
    }
  }
}

/// So that no long job ends in finding that its result has nowhere to go.
void refuseUnwritableOutputs(const Command& command, const Arguments& arguments) {
  for (const Option& option : command.options) {
    if (option.takes == ValueKind::OutputFile && !option.streams)
      std::ranges::for_each(arguments.texts(option.name), checkOutput);
  }
}

}  // namespace

std::string suggestionFor(std::string_view word, std::span<const std::string_view> known) {
  const std::optional<std::string_view> near = content::nearWord(word, known);
  return near ? fmt::format("; the nearest is '{}'", *near) : "";
}

std::optional<Arguments> parseArguments(const Command& command, std::span<const std::string> words) {
  CLI::App parser;
  parser.allow_windows_style_options(false);
  // So that help comes before any complaint of a value.
  parser.get_help_ptr()->each([](const std::string&) { throw CLI::CallForHelp(); });
  std::map<std::string_view, CLI::Option*> declared;
  for (const Option& option : command.options) declared[option.name] = declare(option, parser);
  for (const Option& option : command.options) {
    for (const std::string_view other : option.needs) declared[option.name]->needs(declared.at(other));
    for (const std::string_view other : option.excludes) declared[option.name]->excludes(declared.at(other));
  }
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw BadInput(fmt::format("{}; see 'echoes {} --help'", faultOf(error, command, parser), command.name));
  }
  Arguments::Values values;
  for (const auto& [name, option] : declared) values[name] = option->results();
  Arguments arguments(std::move(values));
  refuseOverwritingInput(command, arguments);
  refuseUnwritableOutputs(command, arguments);
  return arguments;
}

}  // namespace echoes::cli
