#pragma once

#include <string_view>
#include <vector>

#include "content/toml/toml_reader.hpp"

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

}  // namespace echoes::content
