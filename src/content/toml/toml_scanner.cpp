#include "content/toml/toml_scanner.hpp"

namespace echoes::content {
namespace {

bool isQuote(char letter) { return letter == '"' || letter == '\''; }
bool isSpace(char letter) { return letter == ' ' || letter == '\t'; }
bool isPrintableAscii(char letter) { return letter >= ' ' && letter <= '~'; }

void openList(Statement& statement, int depth, std::size_t begin) {
  if (depth == 2) statement.lists.push_back({begin, begin});
}
void closeList(Statement& statement, int depth, std::size_t end) {
  if (depth == 2) statement.lists.back().end = end;
}

void openTable(Statement& statement, int depth, std::size_t at) {
  if (statement.value && depth == 2) statement.tables.push_back({at, at});
}

void closeTable(Statement& statement, int depth, std::size_t end) {
  if (depth == 2 && !statement.tables.empty()) statement.tables.back().end = end;
}

}  // namespace

std::string_view openingQuotes(std::string_view string) {
  return string.substr(0, string.starts_with("'''") || string.starts_with(R"(""")") ? 3 : 1);
}

std::optional<Statement> TomlScanner::next() {
  if (!skipToCode()) return std::nullopt;
  Statement statement{.whole = {at_, at_}, .line = line_};
  Depth depth;
  do {
    readLine(statement, depth);
  } while (depth.lists > 0 && skipToCode() && !(recovers_ && lineHasEquals()));
  std::string_view& key = statement.key;
  key.remove_prefix(std::min(key.find_first_not_of(" \t\"'"), key.size()));
  key = key.substr(0, key.find_last_not_of(" \t\"'") + 1);
  return statement;
}

void TomlScanner::readLine(Statement& statement, Depth& depth) {
  const bool isFirstLine = at_ == statement.whole.begin;
  while (!endsCode(at_)) {
    const std::size_t begin = at_;
    const char first = text_[begin];
    skipToken();
    if (isSpace(first)) continue;
    statement.whole.end = at_;
    if (!statement.firstUnusual && !isPrintableAscii(first)) statement.firstUnusual = begin;
    switch (first) {
      case '[': openList(statement, ++depth.lists, begin); break;
      case ']': closeList(statement, depth.lists--, at_); break;
      case '{': openTable(statement, depth.lists + ++depth.tables, begin); break;
      case '}': closeTable(statement, depth.lists + depth.tables--, at_); break;
      case '.': ++statement.dots; break;
      default: break;
    }
    if (std::optional<Span>& value = statement.value) {
      value = {value->begin == value->end ? begin : value->begin, at_};
      if (isQuote(first) && depth.lists + depth.tables <= 1) statement.strings.push_back({begin, at_});
    } else if (first == '=') {
      value = {at_, at_};
    } else if (isFirstLine) {
      statement.key = statement.whole.in(text_);
    }
  }
}

/// A token is a string, a comment or any one other byte.
std::size_t TomlScanner::endOfToken(std::size_t at) const {
  const char first = text_[at];
  if (first == '#') return std::min(text_.find_first_of("\r\n", at), text_.size());
  if (!isQuote(first)) return at + 1;
  const std::string_view quotes = openingQuotes(text_.substr(at));
  bool escaped = false;
  for (at += quotes.size(); at < text_.size() && (!recovers_ || lineEndAt(text_, at).empty()); ++at) {
    if (text_[at] == first && !escaped && text_.substr(at).starts_with(quotes)) {
      // A string of many lines may have quotes of its own just before the closing ones.
      return quotes.size() == 1 ? at + 1 : std::min(text_.find_first_not_of(first, at), text_.size());
    }
    escaped = !escaped && first == '"' && text_[at] == '\\';
  }
  return at;
}

bool TomlScanner::endsCode(std::size_t at) const {
  return at == text_.size() || text_[at] == '#' || !lineEndAt(text_, at).empty();
}

bool TomlScanner::lineHasEquals() const {
  std::size_t at = at_;
  while (!endsCode(at) && text_[at] != '=') at = endOfToken(at);
  return !endsCode(at);
}

void TomlScanner::skipToken() {
  for (const std::size_t end = endOfToken(at_); at_ < end; ++at_) {
    // A CRLF counts at its LF.
    if (lineEndAt(text_, at_).size() == 1) ++line_;
  }
}

/// False at the end of the text.
bool TomlScanner::skipToCode() {
  while (at_ < text_.size() && (endsCode(at_) || isSpace(text_[at_]))) skipToken();
  return at_ < text_.size();
}

}  // namespace echoes::content
