#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "game/ui/panel.hpp"
#include "gfx/art.hpp"

namespace echoes::editor {

/// One thing on screen. They are laid out afresh whenever they are needed, so none is ever stale.
struct Widget {
  enum class Kind : std::uint8_t { Text, Heading, Divider, Tool, Button, Tab, Field, Row, Meter };

  Kind kind = Kind::Text;
  gfx::Rect area;
  /// Already broken into lines.
  std::string label;
  const gfx::Texture* picture = nullptr;
  gfx::Colour colour = game::kTextColour;
  bool chosen = false;
  bool enabled = true;
  /// For a meter, 0..1.
  float share = 0;
  std::string tip;
  std::function<void()> press;
};
using Widgets = std::vector<Widget>;

/// From a field's or a row's corner to its text.
inline constexpr gfx::Pixel kTextInset{4, 5};
inline constexpr gfx::Colour kChromeColour = gfx::rgb(0x151426);
inline constexpr gfx::Colour kWellColour = gfx::rgb(0x0b0a16);

void drawWidget(gfx::Canvas& canvas, const gfx::Art& art, const Widget& widget, bool pointedAt);
/// Beside the thing that it is about, and inside the canvas.
void drawTip(gfx::Canvas& canvas, const gfx::Art& art, std::string_view tip, gfx::Rect about);

/// Stacks widgets down a panel.
class Column {
 public:
  Column(Widgets& widgets, gfx::Rect area) : widgets_(&widgets), area_(area), top_(area.y) {}

  /// Gives the widget its area, and wraps its label. The reference is good until the next is added.
  Widget& add(Widget widget);
  void text(std::string words, gfx::Colour colour = game::kTextColour);
  void heading(std::string words);
  void sideBySide(Widgets row);
  /// The two at the sides are square.
  void between(Widget left, Widget middle, Widget right);
  void gap(int height = 4) { top_ += height; }

  [[nodiscard]] int width() const { return area_.width; }
  [[nodiscard]] int top() const { return top_; }

 private:
  Widgets* widgets_;
  gfx::Rect area_;
  int top_;
};

}  // namespace echoes::editor
