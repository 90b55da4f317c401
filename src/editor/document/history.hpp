#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace echoes::editor {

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

}  // namespace echoes::editor
