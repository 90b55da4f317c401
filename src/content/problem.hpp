#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/translation.hpp"
#include "world/geometry.hpp"

namespace echoes::content {

/// A place in a text, counted from 1. A column is a character, not a byte.
struct Position {
  int line = 1;
  int column = 1;

  std::strong_ordering operator<=>(const Position&) const = default;
};

/// The place of a problem that has no line, such as a file that cannot be read.
inline constexpr Position kWholeFile{0, 0};

enum class Severity : std::uint8_t { Error, Warning };

/// Something wrong with a text that a person wrote.
struct Problem {
  Position at;
  /// What is wrong and how to mend it, in the language in use.
  std::string message;
  Severity severity = Severity::Error;
  /// The tile at fault, if there is one.
  std::optional<world::Cell> cell;

  bool operator==(const Problem&) const = default;
};
using Problems = std::vector<Problem>;
/// So many mean that a text is something else altogether, and a reader need not look for the rest.
inline constexpr std::size_t kMostProblems = 1000;

/// Null if there are only warnings.
[[nodiscard]] const Problem* firstError(std::span<const Problem> problems);
[[nodiscard]] inline bool hasErrors(std::span<const Problem> problems) {
  return firstError(problems) != nullptr;
}

/// `file:line:column: message`, with `warning:` before the message of a warning. It is one line that is
/// fit for a terminal, whatever is in the name and the message.
[[nodiscard]] std::string describe(const Problem& problem, std::string_view file);
/// One line each, every one ending in a newline. Past a hundred, the rest are only counted.
[[nodiscard]] std::string describe(std::span<const Problem> problems, std::string_view file);

/// What came of reading a text. There may be warnings beside a value.
template <typename T>
struct Parsed {
  std::optional<T> value;
  /// In the order of the text.
  Problems problems;
};

/// Puts problems in the order of the text.
void sortByPosition(Problems& problems);

/// The value, unless one of the problems is an error.
template <typename T>
[[nodiscard]] Parsed<T> unlessErrors(T value, Problems problems) {
  sortByPosition(problems);
  if (hasErrors(problems)) return {std::nullopt, std::move(problems)};
  return {std::move(value), std::move(problems)};
}

}  // namespace echoes::content
