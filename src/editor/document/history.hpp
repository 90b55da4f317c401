#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

namespace echoes::editor {

/// A text and its earlier states. A step costs only the bytes between its first and last change, compressed.
class History {
 public:
  /// Past this many bytes, the oldest steps are forgotten.
  static constexpr std::size_t kUsualLimit = std::size_t{32} << 20U;

  explicit History(std::string text, std::size_t limit = kUsualLimit)
      : text_(std::move(text)), limit_(limit) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool canUndo() const { return !done_.empty(); }
  [[nodiscard]] bool canRedo() const { return !undone_.empty(); }
  /// What all the steps take together.
  [[nodiscard]] std::size_t bytesHeld() const { return bytesHeld_; }

  void change(std::string_view next);
  /// Makes one step of the last two.
  void joinLastTwo();
  void undo() { pass(done_, undone_); }
  void redo() { pass(undone_, done_); }

 private:
  /// Puts `size` bytes in place of the `length` bytes at `at`.
  struct Splice {
    std::size_t at = 0;
    std::size_t length = 0;
    std::size_t size = 0;
    /// Compressed, if there are fewer than `size`.
    std::string bytes;

    [[nodiscard]] std::size_t cost() const { return sizeof(Splice) + bytes.size(); }
  };
  /// The step nearest to the present is at the back.
  using Steps = std::deque<Splice>;

  /// Changes the text, and adds the opposite change to `opposites`.
  void replace(std::size_t at, std::size_t length, std::string_view bytes, Steps& opposites);
  void pass(Steps& from, Steps& to);
  void forgetFarthest(Steps& steps);

  std::string text_;
  std::size_t limit_;
  std::size_t bytesHeld_ = 0;
  Steps done_;
  Steps undone_;
};

}  // namespace echoes::editor
