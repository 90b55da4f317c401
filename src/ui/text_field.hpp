#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/canvas.hpp"
#include "platform/machine.hpp"

namespace echoes::ui {

/// Text as it is being typed, with a caret and a selection. A field shows it, wrapped to its width.
class TextField {
 public:
  /// All of it is selected, so that typing replaces it.
  explicit TextField(std::string_view text);

  [[nodiscard]] std::string text() const;
  /// An input method has the keys, so Enter and Esc are not for the field.
  [[nodiscard]] bool composing() const { return composed_ > 0; }
  void type(const platform::TextEvent& typed);
  /// The keys that move and delete, which Ctrl makes go by words, and Ctrl with A, C, X and V.
  void press(const platform::KeyEvent& key, platform::Machine& machine);
  /// Puts the caret at a place that is measured from the corner of a field of this width.
  void point(gfx::Pixel at, int width);
  /// The caret and the selection. `time` is in steps.
  void drawMarks(gfx::Canvas& canvas, gfx::Rect area, int time) const;

 private:
  void type(std::string_view text);
  void pressChord(char symbol, platform::Machine& machine);
  /// Where the caret would be before each character, and after the last.
  [[nodiscard]] std::vector<gfx::Pixel> placesIn(gfx::Rect area) const;

  std::u32string text_;
  std::size_t caret_;
  /// The selection's other end.
  std::size_t anchor_ = 0;
  /// So many characters before the caret are still an input method's.
  std::size_t composed_ = 0;
};

}  // namespace echoes::ui
