#pragma once

#include <cstdint>
#include <cstdlib>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// A command is described as plain data. The parser, `--help`, the manual page and shell completion
/// all read that description.
namespace echoes::cli {

enum class ExitStatus : std::uint8_t { Yes, No, BadInput };

[[nodiscard]] constexpr ExitStatus answer(bool yes) { return yes ? ExitStatus::Yes : ExitStatus::No; }

/// Ends the program with `ExitStatus::BadInput`. The message says what is wrong and how to mend it.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A `BadInput` whose lines each begin with the file at fault, and so need no "echoes:" before them. Make
/// them with `content::describe`, which keeps a name from breaking a line.
class BadFile : public BadInput {
 public:
  using BadInput::BadInput;
};

/// What follows an option. An `OutputFile` is refused before the command runs, if that also reads it or if it
/// cannot be written.
enum class ValueKind : std::uint8_t { Nothing, Integer, Decimal, Text, Level, InputFile, OutputFile, Folder };

enum class Occurs : std::uint8_t { Optional, Required, Many };

struct Option {
  /// "--script", or a name in capitals for one that is known by its place: "LEVEL".
  std::string_view name;
  ValueKind takes = ValueKind::Nothing;
  std::string_view help;
  Occurs occurs = Occurs::Optional;
  /// The range of a number, ends included.
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<int>::max();
  /// Such as "-o".
  std::string_view shortName;
  /// If there are any, a `Text` must be one of them.
  std::vector<std::string_view> choices;
  /// The names of other options, which must be given with this one, or must not be.
  std::vector<std::string_view> needs;
  std::vector<std::string_view> excludes;
  /// Its file is an `OutputStream`, which is opened at the start and so needs no check before it.
  bool streams = false;

  [[nodiscard]] bool positional() const { return !name.starts_with('-'); }
};

[[nodiscard]] inline Option integerOption(std::string_view name, std::string_view help,
                                          std::int64_t least = 0,
                                          std::int64_t most = std::numeric_limits<int>::max()) {
  return {name, ValueKind::Integer, help, Occurs::Optional, least, most};
}

/// What was typed, already checked against the command's options. Ask by `Option::name`.
class Arguments {
 public:
  using Values = std::map<std::string_view, std::vector<std::string>>;

  explicit Arguments(Values values) : values_(std::move(values)) {}

  /// Throws `std::out_of_range` for a name that the command does not have.
  [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const {
    return values_.at(name);
  }
  [[nodiscard]] bool has(std::string_view name) const { return !texts(name).empty(); }
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const {
    return has(name) ? std::optional(texts(name).back()) : std::nullopt;
  }
  /// For an option whose `most` fits an int.
  [[nodiscard]] std::optional<int> integer(std::string_view name) const {
    return has(name) ? std::optional(std::stoi(texts(name).back())) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::int64_t> bigInteger(std::string_view name) const {
    return has(name) ? std::optional<std::int64_t>(std::stoll(texts(name).back())) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> decimal(std::string_view name) const {
    return has(name) ? std::optional(std::atof(texts(name).back().c_str())) : std::nullopt;
  }

 private:
  Values values_;
};

struct Example {
  std::string_view line;
  std::string_view does;
};

struct Command {
  std::string_view name;
  /// One line, with no full stop.
  std::string_view summary;
  std::vector<Option> options;
  std::vector<Example> examples;
  ExitStatus (*run)(const Arguments&) = nullptr;
};

/// "; the nearest is 'levels'", or nothing if no known word is near.
[[nodiscard]] std::string suggestionFor(std::string_view word, std::span<const std::string_view> known);

/// Reads the words after a command's name. Nothing if they ask for help; throws `BadInput` if they are wrong.
[[nodiscard]] std::optional<Arguments> parseArguments(const Command& command,
                                                      std::span<const std::string> words);

}  // namespace echoes::cli
