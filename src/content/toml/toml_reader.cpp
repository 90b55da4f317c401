#include "content/toml/toml_reader.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <limits>

#include "content/level/map.hpp"

namespace echoes::content {
namespace {

bool hasTooManyDots(std::string_view text) {
  int dots = 0;
  TomlScanner scanner(text);
  while (const std::optional<Statement> statement = scanner.next()) dots += statement->dots;
  return dots > kMostTomlDots;
}

Position positionInToml(const toml::source_region& region) {
  return {std::max(1, static_cast<int>(region.begin.line)),
          std::max(1, static_cast<int>(region.begin.column))};
}

/// toml++ says what it expected. This says what to type, for the slips that people make.
Message adviceOn(std::string_view fault, std::u32string_view line) {
  const auto says = [&](std::string_view words) { return fault.find(words) != std::string_view::npos; };
  // Translators: the fault is a library's account of it, in English.
  if (says("redefine")) return msg("not valid TOML: set each key only once ({fault})");
  if (line.find_first_of(U"\u2018\u2019\u201C\u201D\u201E") != std::u32string_view::npos)
    return msg(R"(not valid TOML: use straight quotes (") around text, not curly ones ({fault}))");
  if (says("escape sequence")) return msg("not valid TOML: write each backslash twice ({fault})");
  if (says("parsing array")) return msg(R"(not valid TOML: write a list as ["one", "two"] ({fault}))");
  if (says("string"))
    return msg("not valid TOML: close each quote; text of several lines goes between ''' and ''' ({fault})");
  return msg(
      "not valid TOML: write key = value, with text in quotes, and true or false in small letters ({fault})");
}

Problem problemOf(const toml::parse_error& error, std::u32string_view text) {
  const Position at = positionInToml(error.source());
  const std::vector<std::u32string_view> lines = linesOf(text);
  const std::u32string_view line = at.line <= std::ssize(lines) ? lines[at.line - 1] : U"";
  return {at, tr(adviceOn(error.description(), line), {{"fault", error.description()}})};
}

/// The length of a backslash that ends a line with the blanks after it, which stand for nothing.
std::size_t lengthOfLineJoin(std::u32string_view source) {
  if (!source.starts_with(U'\\')) return 0;
  const std::size_t end = source.find_first_not_of(U" \t\n", 1);
  return end > 1 ? end : 0;
}

/// How many characters of the file make the next one of a string that has escapes.
std::size_t lengthOfEscape(std::u32string_view source) {
  if (source.starts_with(U"\\U")) return 10;
  if (source.starts_with(U"\\u")) return 6;
  return source.starts_with(U'\\') ? 2 : 1;
}

}  // namespace

/// A string of a TOML file that knows where each of its characters was written, through its quotes
/// and escapes. So a fault in a map or a script gets the line and column of the file.
class TomlString {
 public:
  /// `written` is the string as a valid file has it, and `at` is the place of its opening quote.
  TomlString(std::string_view value, std::string_view written, Position at)
      : characters_(base::fromUtf8(value)) {
    const std::u32string decoded = base::fromUtf8(withLineEnds(written, "\n"));
    std::u32string_view source = decoded;
    const bool hasEscapes = source.starts_with(U'"');
    const auto skip = [&](std::size_t count) {
      const std::u32string_view skipped = source.substr(0, count);
      at = positionAfter(at, skipped);
      source.remove_prefix(skipped.size());
    };
    skip(openingQuotes(written).size());
    if (source.starts_with(U'\n')) skip(1);

    Position inString;
    anchors_.push_back({inString, at});
    for (const char32_t& character : characters_) {
      while (hasEscapes && lengthOfLineJoin(source) > 0) skip(lengthOfLineJoin(source));
      if (inString.line != anchors_.back().inString.line || locate(inString) != at) {
        anchors_.push_back({inString, at});
      }
      skip(hasEscapes ? lengthOfEscape(source) : 1);
      inString = positionAfter(inString, {&character, 1});
    }
  }

  [[nodiscard]] const std::u32string& characters() const { return characters_; }

  /// From a place in the string to its place in the file.
  [[nodiscard]] Position locate(Position inString) const {
    const Anchor& anchor = *std::prev(std::ranges::upper_bound(anchors_, inString, {}, &Anchor::inString));
    return {anchor.inFile.line, anchor.inFile.column + inString.column - anchor.inString.column};
  }

 private:
  /// From here to the next anchor, the string and the file go in step.
  struct Anchor {
    Position inString;
    Position inFile;
  };

  std::u32string characters_;
  std::vector<Anchor> anchors_;
};

struct TomlReader::Contents {
  std::string_view bytes;
  toml::table table;
  std::vector<Statement> statements;
  bool parsed = false;
  std::vector<std::string_view> knownKeys;

  const toml::node* find(std::string_view key) {
    knownKeys.push_back(key);
    return table.get(key);
  }
};

TomlReader::TomlReader(std::string_view bytes, std::size_t maxBytes)
    : contents_(std::make_unique<Contents>(Contents{bytes})) {
  Parsed<std::string> text = decodeText(bytes, maxBytes);
  if (!text.value) {
    problems_ = std::move(text.problems);
  } else if (hasTooManyDots(bytes)) {
    problems_.push_back(
        {{}, tr("too many dots outside quotes; keys have none, and a map goes between ''' and '''")});
  } else if (text.value->starts_with("```")) {
    problems_.push_back({{}, tr("the ``` lines are a chat message's, not the file's; remove them")});
  } else {
    try {
      contents_->table = toml::parse(*text.value);
      contents_->parsed = true;
      TomlScanner scanner(bytes);
      while (auto statement = scanner.next()) contents_->statements.push_back(std::move(*statement));
    } catch (const toml::parse_error& error) {
      problems_.push_back(problemOf(error, base::fromUtf8(*text.value)));
    }
  }
}

TomlReader::~TomlReader() = default;

bool TomlReader::isToml() const { return contents_->parsed; }

bool TomlReader::knowsVersion(std::string_view key, int newest) {
  const std::optional<int> version = number(key, 1);
  if (!version) return !contents_->table.contains(key);
  if (*version <= newest) return true;
  complain(key, tr("{key} version {version} is newer than this program, which knows {newest}; update Echoes",
                   {{"key", key}, {"version", *version}, {"newest", newest}}));
  return false;
}

bool TomlReader::require(std::string_view key, Message problem) {
  if (contents_->find(key)) return true;
  complain(key, tr(problem));
  return false;
}

const Statement* TomlReader::statementOf(std::string_view key) const {
  const toml::node* node = contents_->table.get(key);
  if (!node || (node->is_table() && !node->as_table()->is_inline())) return nullptr;
  const auto found =
      std::ranges::find(contents_->statements, positionInToml(node->source()).line, &Statement::line);
  return found != contents_->statements.end() && found->value ? &*found : nullptr;
}

std::optional<int> TomlReader::number(std::string_view key, int least) {
  const toml::node* node = contents_->find(key);
  if (!node) return std::nullopt;
  const std::optional<std::int64_t> value = node->value_exact<std::int64_t>();
  if (value && *value >= least && *value <= std::numeric_limits<int>::max()) return static_cast<int>(*value);
  complain(key, tr("'{key}' must be a whole number, {least} or more, with no quotes",
                   {{"key", key}, {"least", least}}));
  return std::nullopt;
}

std::optional<bool> TomlReader::flag(std::string_view key) {
  const toml::node* node = contents_->find(key);
  if (!node) return std::nullopt;
  if (!node->is_boolean()) complain(key, tr("'{key}' must be true or false, with no quotes", {{"key", key}}));
  return node->value_exact<bool>();
}

std::optional<TomlString> TomlReader::string(std::string_view key) {
  const toml::node* node = contents_->find(key);
  if (!node) return std::nullopt;
  if (node->is_string()) return std::move(strings(key).front());
  complain(key, tr("'{key}' must be text; put it between quotes", {{"key", key}}));
  return std::nullopt;
}

std::vector<TomlString> TomlReader::strings(std::string_view key) {
  std::vector<TomlString> list;
  const Statement* statement = statementOf(key);
  const auto add = [&](const toml::node& item) {
    if (item.is_string()) {
      const std::string_view written = statement->strings.at(list.size()).in(contents_->bytes);
      list.emplace_back(item.as_string()->get(), written, positionInToml(item.source()));
    } else {
      problems_.push_back({positionInToml(item.source()),
                           tr(R"('{key}' must be a list of texts, such as ["one", "two"])", {{"key", key}})});
    }
  };
  const toml::node* node = contents_->find(key);
  if (node && node->is_array()) {
    std::ranges::for_each(*node->as_array(), add);
  } else if (node) {
    add(*node);
  }
  return list;
}

std::optional<std::string> TomlReader::text(std::string_view key) {
  const std::optional<TomlString> source = string(key);
  return source ? std::optional(base::toUtf8(source->characters())) : std::nullopt;
}

std::vector<std::string> TomlReader::texts(std::string_view key) {
  std::vector<std::string> list;
  for (const TomlString& source : strings(key)) list.push_back(base::toUtf8(source.characters()));
  return list;
}

std::optional<Script> TomlReader::scriptIn(const TomlString& source) {
  Parsed<Script> parsed = parseScript(source.characters());
  addProblems(std::move(parsed.problems), source);
  if (!parsed.value) return std::nullopt;
  for (ScriptLine& line : parsed.value->lines) line.sourceLine = source.locate({line.sourceLine, 1}).line;
  return std::move(parsed.value);
}

std::optional<Script> TomlReader::script(std::string_view key) {
  const std::optional<TomlString> source = string(key);
  return source ? scriptIn(*source) : std::nullopt;
}

std::vector<Script> TomlReader::scripts(std::string_view key) {
  std::vector<Script> list;
  for (const TomlString& source : strings(key)) list.push_back(scriptIn(source).value_or(Script{}));
  return list;
}

std::optional<world::TileGrid> TomlReader::map(std::string_view key) {
  const std::optional<TomlString> source = string(key);
  if (!source) return std::nullopt;
  Parsed<world::TileGrid> parsed = parseMap(source->characters());
  addProblems(std::move(parsed.problems), *source);
  return std::move(parsed.value);
}

void TomlReader::addProblems(Problems found, const TomlString& source) {
  for (Problem& problem : found) {
    problem.at = source.locate(problem.at);
    problems_.push_back(std::move(problem));
  }
}

void TomlReader::complain(std::string_view key, std::string message, Severity severity) {
  const toml::node* node = contents_->table.get(key);
  problems_.push_back({node ? positionInToml(node->source()) : Position{}, std::move(message), severity});
}

void TomlReader::warnOfUnknownKeys() {
  const std::vector<std::string_view>& known = contents_->knownKeys;
  for (const auto& [key, value] : contents_->table) {
    if (std::ranges::find(known, key.str()) != known.end()) continue;
    problems_.push_back({positionInToml(key.source()),
                         tr("unknown key {key} is ignored; the nearest known key is '{nearest}'",
                            {{"key", quote(key.str())}, {"nearest", nearestWord(key.str(), known)}}),
                         Severity::Warning});
  }
}

Problems TomlReader::takeProblems() {
  sortByPosition(problems_);
  return std::move(problems_);
}

int formatOf(std::string_view file) {
  TomlScanner scanner(file, TomlScanner::Recovery::EachLine);
  while (const std::optional<Statement> statement = scanner.next()) {
    if (statement->key == "format")
      return TomlReader(statement->whole.in(file)).number("format", 1).value_or(1);
  }
  return 1;
}

}  // namespace echoes::content
