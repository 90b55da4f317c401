#include "content/toml/statements.hpp"

#include <algorithm>
#include <utility>

#include "content/toml/toml_reader.hpp"

namespace echoes::content {
namespace {

std::string_view withoutEdges(std::string_view text, std::string_view edges) {
  text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
  return text.substr(0, text.find_last_not_of(edges) + 1);
}

struct Code {
  /// The line without its comment, or the blanks before that.
  std::string_view text;
  /// The characters of the text that are not in quotes.
  std::string syntax;
};

Code codeOf(std::string_view line) {
  std::string syntax;
  char quote = 0;
  std::size_t at = 0;
  for (; at < line.size() && (quote != 0 || line[at] != '#'); ++at) {
    if (quote == '"' && line[at] == '\\') {
      ++at;
    } else if (quote != 0) {
      if (line[at] == quote) quote = 0;
    } else if (line[at] == '"' || line[at] == '\'') {
      quote = line[at];
    } else {
      syntax += line[at];
    }
  }
  const std::string_view text = line.substr(0, at);
  return {text.substr(0, text.find_last_not_of(" \t") + 1), std::move(syntax)};
}

}  // namespace

std::vector<Statement> statementsOf(std::string_view file) {
  if (file.starts_with("\xEF\xBB\xBF")) file.remove_prefix(3);
  std::vector<Statement> statements;
  std::ptrdiff_t openLists = 0;
  for (int number = 1; !file.empty(); ++number) {
    const std::size_t end = std::min(file.find_first_of("\r\n"), file.size());
    const std::string_view line = file.substr(0, end);
    file.remove_prefix(std::min(file.size(), end + (file.substr(end).starts_with("\r\n") ? 2 : 1)));
    const std::string_view words = withoutEdges(line, " \t");
    if (words.empty() || words.starts_with('#')) continue;

    const auto [code, syntax] = codeOf(line);
    if (openLists > 0 && syntax.find('=') == std::string::npos) {
      std::string_view& text = statements.back().text;
      text = {text.begin(), code.end()};
    } else {
      statements.push_back({code, withoutEdges(words.substr(0, words.find('=')), " \t\"'"), number});
      openLists = 0;
    }
    openLists += std::ranges::count(syntax, '[') - std::ranges::count(syntax, ']');
  }
  return statements;
}

int formatOf(std::string_view file) {
  const std::vector<Statement> statements = statementsOf(file);
  const auto found = std::ranges::find(statements, "format", &Statement::key);
  return found == statements.end() ? 1 : TomlReader(found->text).number("format", 1).value_or(1);
}

}  // namespace echoes::content
