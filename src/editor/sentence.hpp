#pragma once

#include <cctype>
#include <string>

namespace echoes::editor {

/// A message that was written for the command line, with a capital letter and no backticks.
[[nodiscard]] inline std::string sentenceOf(std::string words) {
  std::erase(words, '`');
  // It may begin with a file's name, which must stay as it is.
  const bool named = words.find('.') < words.find(' ');
  if (!named && !words.empty())
    words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words;
}

}  // namespace echoes::editor
