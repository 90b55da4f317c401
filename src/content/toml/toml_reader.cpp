#include "content/toml/toml_reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "content/foreign_file.hpp"
#include "content/level/map.hpp"
#include "content/toml/toml_fault.hpp"
#include "content/toml/toml_string.hpp"

namespace echoes::content {
namespace {

bool hasTooManyDots(std::string_view text) {
  int dots = 0;
  TomlScanner scanner(text);
  while (const std::optional<Statement> statement = scanner.next()) dots += statement->dots;
  return dots > kMostTomlDots;
}

/// The items of a list, or else the value alone.
std::vector<const toml::node*> itemsOf(const toml::node* value) {
  if (!value) return {};
  if (!value->is_array()) return {value};
  std::vector<const toml::node*> items;
  for (const toml::node& item : *value->as_array()) items.push_back(&item);
  return items;
}

/// Finds the bytes of what toml++ places by line and column. It is quick for places asked for in order.
class SpanFinder {
 public:
  explicit SpanFinder(std::string_view bytes) : bytes_(bytes), offset_(startOfText(bytes)) {}

  [[nodiscard]] Span spanOf(const toml::node& node) {
    const std::size_t begin = offsetOf(positionInToml(node.source()));
    return {begin, offsetOf(positionInToml({.begin = node.source().end}))};
  }

 private:
  std::size_t offsetOf(Position wanted) {
    if (wanted < at_) *this = SpanFinder(bytes_);
    while (at_ < wanted && offset_ < bytes_.size()) {
      const std::size_t ending = lineEndAt(bytes_, offset_).size();
      std::string_view rest = bytes_.substr(offset_ + ending);
      if (ending == 0) static_cast<void>(base::takeCharacter(rest));
      at_ = ending > 0 ? Position{at_.line + 1, 1} : Position{at_.line, at_.column + 1};
      offset_ = bytes_.size() - rest.size();
    }
    return offset_;
  }

  std::string_view bytes_;
  std::size_t offset_;
  Position at_;
};

}  // namespace

struct TomlReader::Contents {
  std::string_view bytes;
  toml::table table;
  std::vector<Statement> statements;
  bool parsed = false;
  std::vector<std::string_view> knownKeys;
  /// The table of a list whose keys are being read, if they are not the top-level ones.
  const toml::table* entry = nullptr;
  SpanFinder spans{bytes};

  [[nodiscard]] const toml::table& keys() const { return entry ? *entry : table; }
  const toml::node* find(std::string_view key) {
    knownKeys.push_back(key);
    return keys().get(key);
  }
};

TomlReader::TomlReader(std::string_view bytes, std::size_t maxBytes)
    : contents_(std::make_unique<Contents>(Contents{bytes})) {
  Parsed<std::string> text = decodeText(bytes, maxBytes);
  if (!text.value) {
    problems_ = std::move(text.problems);
  } else if (hasTooManyDots(bytes)) {
    problems_.push_back(problemOfForeignFile(bytes).value_or(
        Problem{{}, tr("too many dots outside quotes; keys have none, and a map goes between ''' and '''")}));
  } else if (text.value->starts_with("```")) {
    problems_.push_back({{}, tr("the ``` lines are a chat message's, not the file's; remove them")});
  } else {
    try {
      contents_->table = toml::parse(*text.value);
      contents_->parsed = true;
      TomlScanner scanner(bytes);
      while (auto statement = scanner.next()) contents_->statements.push_back(std::move(*statement));
    } catch (const toml::parse_error& error) {
      problems_.push_back(problemOf(error, *text.value));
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

std::vector<int> TomlReader::numbers(std::string_view key) {
  const toml::node* node = contents_->find(key);
  if (!node) return {};
  std::vector<int> list;
  if (const toml::array* items = node->as_array()) {
    for (const toml::node& item : *items) list.push_back(item.value_or(-1));
    if (std::ranges::all_of(list, [](int number) { return number >= 0; })) return list;
  }
  complain(key, tr("'{key}' must be a list of whole numbers, such as [60, 120]", {{"key", key}}));
  return {};
}

std::optional<bool> TomlReader::flag(std::string_view key) {
  const toml::node* node = contents_->find(key);
  if (!node) return std::nullopt;
  if (!node->is_boolean()) complain(key, tr("'{key}' must be true or false, with no quotes", {{"key", key}}));
  return node->value_exact<bool>();
}

std::optional<world::Cell> TomlReader::cell(std::string_view key) {
  constexpr std::int64_t kFurthest = 1'000'000;
  const std::vector<const toml::node*> items = itemsOf(contents_->find(key));
  const auto isSound = [](const toml::node* item) {
    const std::optional<std::int64_t> value = item->value_exact<std::int64_t>();
    return value && *value > -kFurthest && *value < kFurthest;
  };
  if (items.size() == 2 && std::ranges::all_of(items, isSound))
    return world::Cell{items[0]->value_or(0), items[1]->value_or(0)};
  if (contents_->keys().contains(key)) {
    complain(key, tr("'{key}' must be a column and a row of the map, counted from 0, such as [5, 14]",
                     {{"key", key}}));
  }
  return std::nullopt;
}

std::vector<Span> TomlReader::spansOfItems(std::string_view key) {
  std::vector<Span> spans;
  for (const toml::node* item : itemsOf(contents_->find(key)))
    spans.push_back(contents_->spans.spanOf(*item));
  return spans;
}

void TomlReader::forEachTable(std::string_view key, std::size_t most, std::string_view example,
                              const std::function<void()>& read) {
  const std::vector<const toml::node*> items = itemsOf(contents_->find(key));
  if (items.size() > most) {
    complain(key, tr("'{key}' has {length} entries, over the limit of {most}; remove some",
                     {{"key", key}, {"length", items.size()}, {"most", most}}));
    return;
  }
  std::vector<std::string_view> known = std::move(contents_->knownKeys);
  for (const toml::node* item : items) {
    contents_->knownKeys.clear();
    contents_->entry = item->as_table();
    if (contents_->entry) {
      read();
    } else {
      problems_.push_back({positionInToml(item->source()),
                           tr("each entry of '{key}' goes between braces, as in {key} = {example}",
                              {{"key", key}, {"example", example}})});
    }
  }
  contents_->entry = nullptr;
  contents_->knownKeys = std::move(known);
}

bool TomlReader::holdsText(std::string_view key) {
  const toml::node* node = contents_->find(key);
  if (!node) return false;
  if (!node->is_string()) complain(key, tr("'{key}' must be text; put it between quotes", {{"key", key}}));
  return node->is_string();
}

std::optional<TomlString> TomlReader::string(std::string_view key) {
  return holdsText(key) ? std::optional(std::move(strings(key).front())) : std::nullopt;
}

std::vector<TomlString> TomlReader::strings(std::string_view key) {
  std::vector<TomlString> list;
  const Statement* statement = statementOf(key);
  for (const toml::node* item : itemsOf(contents_->find(key))) {
    if (item->is_string()) {
      const Span written =
          contents_->entry ? contents_->spans.spanOf(*item) : statement->strings.at(list.size());
      list.emplace_back(item->as_string()->get(), written.in(contents_->bytes),
                        positionInToml(item->source()));
    } else if (problems_.size() < kMostProblems) {
      problems_.push_back({positionInToml(item->source()),
                           tr(R"('{key}' must be a list of texts, such as ["one", "two"])", {{"key", key}})});
    }
  }
  return list;
}

std::optional<std::string> TomlReader::text(std::string_view key) {
  return holdsText(key) ? contents_->keys()[key].value<std::string>() : std::nullopt;
}

std::vector<std::string> TomlReader::texts(std::string_view key) {
  std::vector<std::string> list;
  for (const TomlString& source : strings(key)) list.push_back(base::toUtf8(source.characters()));
  return list;
}

std::vector<std::vector<std::string>> TomlReader::textLists(std::string_view key) {
  std::vector<std::vector<std::string>> lists;
  for (const toml::node* inner : itemsOf(contents_->find(key))) {
    std::vector<std::string>& list = lists.emplace_back();
    for (const toml::node* item : itemsOf(inner)) {
      if (item->is_string()) {
        list.push_back(item->as_string()->get());
      } else if (problems_.size() < kMostProblems) {
        problems_.push_back(
            {positionInToml(item->source()),
             tr(R"('{key}' must be a list of lists of texts, such as [["one", "two"], ["three"]])",
                {{"key", key}})});
      }
    }
  }
  return lists;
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
  for (const TomlString& source : strings(key)) {
    if (problems_.size() < kMostProblems) list.push_back(scriptIn(source).value_or(Script{}));
  }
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
  const toml::node* node = contents_->keys().contains(key) ? contents_->keys().get(key) : contents_->entry;
  problems_.push_back({node ? positionInToml(node->source()) : Position{}, std::move(message), severity});
}

void TomlReader::complainOfItem(std::string_view key, std::size_t index, std::string message,
                                Severity severity) {
  if (problems_.size() >= kMostProblems && (severity == Severity::Warning || hasErrors(problems_))) return;
  for (const toml::node* inner : itemsOf(contents_->table.get(key))) {
    for (const toml::node* item : itemsOf(inner)) {
      if (!item->is_string() || index-- > 0) continue;
      problems_.push_back({positionInToml(item->source()), std::move(message), severity});
      return;
    }
  }
}

void TomlReader::warnOfUnknownKeys(std::span<const MisplacedKey> misplaced) {
  const std::vector<std::string_view>& known = contents_->knownKeys;
  for (const auto& [key, value] : contents_->keys()) {
    if (problems_.size() >= kMostProblems) return;
    if (std::ranges::find(known, key.str()) != known.end()) continue;
    const auto elsewhere = std::ranges::find(misplaced, key.str(), &MisplacedKey::key);
    const std::optional<std::string_view> near = nearWord(key.str(), known);
    Message message = near ? msg("unknown key {key} is ignored; the nearest known key is '{nearest}'")
                           : msg("unknown key {key} is ignored");
    if (elsewhere != misplaced.end()) message = elsewhere->message;
    problems_.push_back({positionInToml(key.source()),
                         tr(message, {{"key", quote(key.str())}, {"nearest", near.value_or("")}}),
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
