#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "content/level/level_file.hpp"
#include "content/level/map_splice.hpp"

namespace echoes::editor {

/// A text that cannot be opened, or an edit that it cannot hold. `what()` is ready to show.
class EditError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A message that was written for the command line, with a capital letter and no backticks.
[[nodiscard]] std::string sentenceOf(std::string words);

using content::MapEdit;

enum class LevelField : std::uint8_t { Name, Author, Theme };
enum class Solution : std::uint8_t { Main, Ember };

/// A text and every earlier state of it. A step costs only the bytes between its first and last change.
class History {
 public:
  explicit History(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool canUndo() const { return !done_.empty(); }
  [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

  void change(std::string_view next) {
    const std::string_view now = text_;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(now, next).in1 - now.begin());
    next.remove_prefix(same);
    std::size_t length = now.size() - same;
    while (length > 0 && next.ends_with(now[same + length - 1])) {
      next.remove_suffix(1);
      --length;
    }
    done_.push_back(apply({same, length, std::string(next)}));
    undone_.clear();
  }

  void joinLastTwo() {
    const std::string latest = text_;
    undo();
    undo();
    change(latest);
  }

  void undo() { pass(done_, undone_); }
  void redo() { pass(undone_, done_); }

 private:
  /// Puts `bytes` in place of the `length` bytes at `at`.
  struct Splice {
    std::size_t at = 0;
    std::size_t length = 0;
    std::string bytes;
  };

  /// Returns its opposite.
  Splice apply(const Splice& splice) {
    Splice opposite{splice.at, splice.bytes.size(), text_.substr(splice.at, splice.length)};
    text_.replace(splice.at, splice.length, splice.bytes);
    return opposite;
  }

  void pass(std::vector<Splice>& from, std::vector<Splice>& to) {
    if (from.empty()) return;
    to.push_back(apply(from.back()));
    from.pop_back();
  }

  std::string text_;
  std::vector<Splice> done_;
  std::vector<Splice> undone_;
};

/// A level as the very bytes of its file, with unlimited undo. An edit changes only the bytes of its own
/// value, and is one step of undo unless it changes nothing. One that throws `EditError` has changed nothing.
class Document {
 public:
  /// The level may have problems. Refuses a text that is not TOML, is of a newer format or is over a limit.
  Document(std::string text, std::string fileName);

  [[nodiscard]] const std::string& text() const { return history_.text(); }
  [[nodiscard]] const content::LevelFile& level() const { return level_; }
  [[nodiscard]] const content::Problems& problems() const { return problems_; }
  /// Goes up at every change, undo and redo too.
  [[nodiscard]] int revision() const { return revision_; }
  /// It holds a map and nothing else, and refuses every other edit.
  [[nodiscard]] bool isBareMap() const { return content::isBareMapPath(fileName_); }

  void setMap(const MapEdit& edit);
  /// Empty words take the key out.
  void setCaption(LevelField caption, std::string_view words);
  void setPar(std::optional<int> par);
  /// Past the last hint it adds one. Empty words take the hint out.
  void setHint(std::size_t index, std::string_view words);
  /// Sets the par too, if one is given.
  void setSolution(Solution which, const content::Script& script, std::optional<int> par = {});
  void setText(std::string_view text);

  [[nodiscard]] bool canUndo() const { return history_.canUndo(); }
  [[nodiscard]] bool canRedo() const { return history_.canRedo(); }
  void undo();
  void redo();
  /// Makes one step of the last two, which must both be there.
  void joinLastEdits() { history_.joinLastTwo(); }

 private:
  using Draft = content::Parsed<content::LevelFile>;

  [[nodiscard]] Draft draftOf(std::string_view text) const;
  [[nodiscard]] const std::string& toml() const;
  void adopt(Draft draft);

  std::string fileName_;
  History history_;
  content::LevelFile level_;
  content::Problems problems_;
  int revision_ = 0;
};

}  // namespace echoes::editor
