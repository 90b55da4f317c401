#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "content/text.hpp"

namespace echoes::content {

/// toml++ recurses once for each part of a dotted key, so a text with more dots than this is kept from it.
inline constexpr int kMostTomlDots = 500;

/// A `key = value` or a `[section]`, or a mistake in the place of one.
struct Statement {
  /// From the key to the end of the value, short of any last comment.
  Span whole;
  /// Without its quotes. With no "=" it is the whole statement, and there is no value.
  std::string_view key;
  std::optional<Span> value;
  /// The value if it is a string, or the strings in it if it is a list, with their quotes.
  std::vector<Span> strings;
  /// The lists in it if it is a list, with their brackets.
  std::vector<Span> lists;
  /// And the tables, with their braces.
  std::vector<Span> tables;
  /// Counted from 1.
  int line = 1;
  /// Outside strings and comments.
  int dots = 0;
  /// The first byte outside strings and comments that is not printable ASCII.
  std::optional<std::size_t> firstUnusual;
};

/// Finds where things are written in TOML, valid or not. What they mean is for toml++ to say.
class TomlScanner {
 public:
  enum class Recovery : std::uint8_t {
    None,
    /// A string ends with its line, and a list at the next line with an "=", so that a mistake in one
    /// statement hides no other.
    EachLine,
  };

  explicit TomlScanner(std::string_view text, Recovery recovery = Recovery::None)
      : text_(text), recovers_(recovery == Recovery::EachLine), at_(startOfText(text)) {}

  [[nodiscard]] std::optional<Statement> next();

 private:
  struct Depth {
    int lists = 0;
    int tables = 0;
  };

  [[nodiscard]] std::size_t endOfToken(std::size_t at) const;
  [[nodiscard]] bool endsCode(std::size_t at) const;
  [[nodiscard]] bool lineHasEquals() const;
  void skipToken();
  bool skipToCode();
  void readLine(Statement& statement, Depth& depth);

  std::string_view text_;
  bool recovers_;
  std::size_t at_;
  int line_ = 1;
};

/// The one or three quotes that a string begins with.
[[nodiscard]] std::string_view openingQuotes(std::string_view string);

}  // namespace echoes::content
