#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "gfx/text/font.hpp"

namespace echoes::ui {

enum class ToastKind : std::uint8_t { Notice, Warning };

/// Short messages that slide in over any scene and leave by themselves, a few at a time.
class Toasts {
 public:
  struct Toast {
    std::string text;
    ToastKind kind = ToastKind::Notice;
    /// In steps.
    int age = 0;
    int life = 0;
  };

  /// A longer one stays longer. One that is already there is not repeated.
  void add(std::string text, ToastKind kind = ToastKind::Notice);
  /// Sends away the warnings, once what they spoke of is mended.
  void dismissWarnings();

  void step();
  /// From the top of `area`.
  void draw(gfx::Canvas& canvas, const gfx::Font& font, gfx::Rect area) const;

  /// Those on screen, and then those that wait.
  [[nodiscard]] const std::deque<Toast>& all() const { return toasts_; }

 private:
  std::deque<Toast> toasts_;
};

}  // namespace echoes::ui
