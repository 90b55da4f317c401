#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/script/script.hpp"
#include "content/text.hpp"
#include "content/toml/toml_scanner.hpp"
#include "world/tile_grid.hpp"

namespace echoes::content {

class TomlString;

/// A key of another kind of file. The message says where "{key}" belongs.
struct MisplacedKey {
  std::string_view key;
  Message message;
};

/// The top-level keys of a TOML file, read one by one. A key that is absent gives nothing; one of the
/// wrong kind gives nothing and a problem. The bytes and the keys must outlive the reader.
class TomlReader {
 public:
  explicit TomlReader(std::string_view bytes, std::size_t maxBytes = kMaxFileBytes);
  ~TomlReader();

  /// False if the file is not TOML or is over a limit. It then has a problem and no keys.
  [[nodiscard]] bool isToml() const;
  /// Reads a version number, 1 if absent. False, with a problem, if it is not one that we know.
  [[nodiscard]] bool knowsVersion(std::string_view key, int newest);
  /// False, with that problem, if the key is absent.
  bool require(std::string_view key, Message problem);
  /// Where a key is set, in the bytes as they were given. Null for a section, and if it is absent.
  [[nodiscard]] const Statement* statementOf(std::string_view key) const;

  [[nodiscard]] std::optional<int> number(std::string_view key, int least);
  /// A list of those that are 0 or more.
  [[nodiscard]] std::vector<int> numbers(std::string_view key);
  [[nodiscard]] std::optional<bool> flag(std::string_view key);
  [[nodiscard]] std::optional<std::string> text(std::string_view key);
  /// A string alone counts as a list of one.
  [[nodiscard]] std::vector<std::string> texts(std::string_view key);
  /// Here too, at either depth.
  [[nodiscard]] std::vector<std::vector<std::string>> textLists(std::string_view key);
  [[nodiscard]] std::optional<Script> script(std::string_view key);
  [[nodiscard]] std::vector<Script> scripts(std::string_view key);
  /// It comes back in spite of its problems, as from `parseMap`.
  [[nodiscard]] std::optional<world::TileGrid> map(std::string_view key);

  /// A list of two whole numbers: a column and a row, which may be off any map.
  [[nodiscard]] std::optional<world::Cell> cell(std::string_view key);
  /// Where each item of a list is written, in the bytes as they were given.
  [[nodiscard]] std::vector<Span> spansOfItems(std::string_view key);

  /// Calls `read` for each table of a list, and meanwhile every key is one of that table's. A table alone
  /// counts as a list of one, and a list of more than `most` is a problem. `example` is a sound list.
  void forEachTable(std::string_view key, std::size_t most, std::string_view example,
                    const std::function<void()>& read);

  /// Adds a problem at a key's value.
  void complain(std::string_view key, std::string message, Severity severity = Severity::Error);
  /// Adds a problem at one of a key's `texts`, or of all the texts in its `textLists`.
  void complainOfItem(std::string_view key, std::size_t index, std::string message,
                      Severity severity = Severity::Error);
  /// Warns of each key that nothing has asked for, naming a near one that something has.
  void warnOfUnknownKeys(std::span<const MisplacedKey> misplaced = {});
  /// In the order of the text.
  [[nodiscard]] Problems takeProblems();

 private:
  struct Contents;

  [[nodiscard]] bool holdsText(std::string_view key);
  [[nodiscard]] std::optional<TomlString> string(std::string_view key);
  [[nodiscard]] std::vector<TomlString> strings(std::string_view key);
  [[nodiscard]] std::optional<Script> scriptIn(const TomlString& source);
  void addProblems(Problems found, const TomlString& source);

  Problems problems_;
  std::unique_ptr<Contents> contents_;
};

/// The file's `format`, or 1. It needs nothing else in the file to make sense to this release.
[[nodiscard]] int formatOf(std::string_view file);

}  // namespace echoes::content
