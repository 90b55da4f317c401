#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/problem.hpp"

namespace echoes::content {

/// A string of a TOML file that knows where each of its characters was written, through its quotes
/// and escapes. So a fault in a map or a script gets the line and column of the file.
class TomlString {
 public:
  /// `written` is the string as a valid file has it, and `at` is the place of its opening quote.
  TomlString(std::string_view value, std::string_view written, Position at);

  [[nodiscard]] const std::u32string& characters() const { return characters_; }

  /// From a place in the string to its place in the file.
  [[nodiscard]] Position locate(Position inString) const;

 private:
  /// From here to the next anchor, the string and the file go in step.
  struct Anchor {
    Position inString;
    Position inFile;
  };

  std::u32string characters_;
  std::vector<Anchor> anchors_;
};

}  // namespace echoes::content
