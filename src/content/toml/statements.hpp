#pragma once

#include <string_view>
#include <vector>

namespace echoes::content {

/// One `key = value` of a TOML file with no tables. It can be read alone, so a mistake costs no other.
struct Statement {
  /// Views of the file. The text stops short of a last comment and the line ending.
  std::string_view text;
  std::string_view key;
  /// Counted from 1.
  int line = 1;
};

/// Leaves out blank lines and comments. A list runs on to its closing bracket, or to the next statement.
[[nodiscard]] std::vector<Statement> statementsOf(std::string_view file);

/// The file's `format`, or 1. It needs nothing else in the file to make sense to this release.
[[nodiscard]] int formatOf(std::string_view file);

}  // namespace echoes::content
