#include "content/toml/toml_reader.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <limits>

#include "content/level/map.hpp"

namespace echoes::content {
namespace {

/// toml++ recurses once for each part of a dotted key, and our formats have none.
bool hasTooManyDots(std::u32string_view text) {
  constexpr int kMostDots = 500;
  int dots = 0;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text[0] == U'.') ++dots;
    if (text[0] == U'#') length = std::min(text.find(U'\n'), text.size());
    if (text[0] == U'"' || text[0] == U'\'') length = lengthOfTomlString(text);
    text.remove_prefix(length);
  }
  return dots > kMostDots;
}

Position positionInToml(const toml::source_region& region) {
  return {std::max(1, static_cast<int>(region.begin.line)),
          std::max(1, static_cast<int>(region.begin.column))};
}

/// toml++ says what it expected. This says what to type, for the slips that people make.
std::string_view adviceOn(std::string_view fault, std::u32string_view line) {
  const auto says = [&](std::string_view words) { return fault.find(words) != std::string_view::npos; };
  if (says("redefine")) return "set each key only once";
  if (line.find_first_of(U"\u2018\u2019\u201C\u201D\u201E") != std::u32string_view::npos) {
    return R"(use straight quotes (") around text, not curly ones)";
  }
  if (says("escape sequence")) return "write each backslash twice";
  if (says("parsing array")) return R"(write a list as ["one", "two"])";
  if (says("string")) return "close each quote; text of several lines goes between ''' and '''";
  return "write key = value, with text in quotes, and true or false in small letters";
}

}  // namespace

struct TomlReader::Document {
  std::u32string text;
  /// Views of `text`.
  std::vector<std::u32string_view> lines;
  toml::table table;
  bool parsed = false;
  std::vector<std::string_view> knownKeys;

  const toml::node* find(std::string_view key) {
    knownKeys.push_back(key);
    return table.get(key);
  }

  [[nodiscard]] TomlString stringOf(const toml::value<std::string>& node) const {
    const Position at = positionInToml(node.source());
    const auto lineStart = static_cast<std::size_t>(lines.at(at.line - 1).data() - text.data());
    return {node.get(), std::u32string_view(text).substr(lineStart + at.column - 1), at};
  }
};

TomlReader::TomlReader(std::string_view bytes, std::size_t maxBytes)
    : document_(std::make_unique<Document>()) {
  std::optional<std::u32string> characters = decodeText(bytes, problems_, maxBytes);
  if (!characters) return;
  // toml++ would skip a second byte-order mark without counting its column.
  characters->erase(0, characters->find_first_not_of(U'\uFEFF'));
  if (hasTooManyDots(*characters)) {
    problems_.push_back(
        {{}, "too many dots outside quotes; keys have none, and a map goes between ''' and '''"});
    return;
  }
  if (characters->starts_with(U"```")) {
    problems_.push_back({{}, "the ``` lines are a chat message's, not the file's; remove them"});
    return;
  }
  document_->text = std::move(*characters);
  document_->lines = linesOf(document_->text);
  try {
    document_->table = toml::parse(toUtf8(document_->text));
    document_->parsed = true;
  } catch (const toml::parse_error& error) {
    const Position at = positionInToml(error.source());
    const std::u32string_view line =
        at.line <= std::ssize(document_->lines) ? document_->lines[at.line - 1] : U"";
    problems_.push_back({at, fmt::format("not valid TOML: {} ({})", adviceOn(error.description(), line),
                                         error.description())});
  }
}

TomlReader::~TomlReader() = default;

bool TomlReader::isToml() const { return document_->parsed; }

bool TomlReader::knowsVersion(std::string_view key, int newest) {
  const std::optional<int> version = number(key, 1);
  if (!version) return !document_->table.contains(key);
  if (*version <= newest) return true;
  complain(key, fmt::format("{} version {} is newer than this program, which knows {}; update Echoes", key,
                            *version, newest));
  return false;
}

bool TomlReader::require(std::string_view key, std::string_view example) {
  if (document_->find(key)) return true;
  complain(key, fmt::format("there is no '{0}'; add {0} = {1}", key, example));
  return false;
}

std::optional<int> TomlReader::number(std::string_view key, int least) {
  const toml::node* node = document_->find(key);
  if (!node) return std::nullopt;
  const std::optional<std::int64_t> value = node->value_exact<std::int64_t>();
  if (value && *value >= least && *value <= std::numeric_limits<int>::max()) return static_cast<int>(*value);
  complain(key, fmt::format("'{}' must be a whole number, {} or more, with no quotes", key, least));
  return std::nullopt;
}

std::optional<bool> TomlReader::flag(std::string_view key) {
  const toml::node* node = document_->find(key);
  if (!node) return std::nullopt;
  if (!node->is_boolean()) complain(key, fmt::format("'{}' must be true or false, with no quotes", key));
  return node->value_exact<bool>();
}

std::optional<TomlString> TomlReader::string(std::string_view key) {
  const toml::node* node = document_->find(key);
  if (!node) return std::nullopt;
  if (node->is_string()) return document_->stringOf(*node->as_string());
  complain(key, fmt::format("'{}' must be text; put it between quotes", key));
  return std::nullopt;
}

std::vector<TomlString> TomlReader::strings(std::string_view key) {
  std::vector<TomlString> list;
  const auto add = [&](const toml::node& item) {
    if (item.is_string()) {
      list.push_back(document_->stringOf(*item.as_string()));
    } else {
      problems_.push_back({positionInToml(item.source()),
                           fmt::format(R"('{}' must be a list of texts, such as ["one", "two"])", key)});
    }
  };
  const toml::node* node = document_->find(key);
  if (node && node->is_array()) {
    std::ranges::for_each(*node->as_array(), add);
  } else if (node) {
    add(*node);
  }
  return list;
}

std::optional<std::string> TomlReader::text(std::string_view key) {
  const std::optional<TomlString> source = string(key);
  return source ? std::optional(source->text()) : std::nullopt;
}

std::vector<std::string> TomlReader::texts(std::string_view key) {
  std::vector<std::string> list;
  for (const TomlString& source : strings(key)) list.push_back(source.text());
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
  const toml::node* node = document_->table.get(key);
  problems_.push_back({node ? positionInToml(node->source()) : Position{}, std::move(message), severity});
}

void TomlReader::warnOfUnknownKeys() {
  const std::vector<std::string_view>& known = document_->knownKeys;
  for (const auto& [key, value] : document_->table) {
    if (std::ranges::find(known, key.str()) != known.end()) continue;
    problems_.push_back({positionInToml(key.source()),
                         fmt::format("unknown key {} is ignored; the nearest known key is '{}'",
                                     quote(key.str()), nearestWord(key.str(), known)),
                         Severity::Warning});
  }
}

Problems TomlReader::takeProblems() {
  sortByPosition(problems_);
  return std::move(problems_);
}

}  // namespace echoes::content
