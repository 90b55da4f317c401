#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "ui/panel.hpp"

namespace echoes::ui {

class TextField;

enum class Kind : std::uint8_t {
  /// Wrapped words, from the top of the box.
  Text,
  /// Text that shows the tip of whichever widget has the focus.
  Tip,
  /// Text with a line after it.
  Heading,
  /// Text in large letters, if they fit on one line.
  Headline,
  /// A panel's large title, over a rule.
  Title,
  /// A line of a menu, with its control at the right.
  Row,
  /// A label or a picture in a frame.
  Button,
  /// A button whose frame shows only while it is chosen or has the focus.
  Tool,
  Tab,
  /// Text in a frame, to type in.
  Field,
  /// An entry of a list: text that is framed like a tool.
  Item,
  /// A bar of `colour`, filled to `share`. A full, thin one is a divider.
  Meter,
  /// A line across the middle of the box, with a diamond on it.
  Rule,
  /// A label in the middle of whatever `paint` draws.
  Custom,
};

/// The sound of something being done to a widget.
enum class Cue : std::uint8_t { None, Move, Confirm, Back, Refuse };

struct Toggle {
  bool on = false;
  std::function<void(bool)> set;
};

/// A percentage, in tens.
struct Slider {
  int value = 0;
  int least = 0;
  std::function<void(int)> set;
  /// Of its track, in pixels.
  int length = 60;
};

/// One of a few named options. It wraps round.
struct Choice {
  std::vector<std::string> options;
  int index = 0;
  std::function<void(int)> set;
};

/// What drawing knows that a widget does not.
struct WidgetState {
  bool focused = false;
  bool outlined = true;
  /// In steps.
  int time = 0;
  /// 0..1.
  float alpha = 1;
};

/// One thing on screen, as a value. Widgets are made afresh whenever they are needed, so none is ever stale.
struct Widget {
  Kind kind = Kind::Text;
  /// The same in every language. The focus and tests go by it, so any widget that can be worked needs one.
  std::string name;
  std::string label;
  gfx::Rect box;
  gfx::Colour colour = kTextColour;
  /// For text and rows. Buttons are always centred.
  gfx::Align align = gfx::Align::Left;
  /// In place of a button's label. It is tinted like one, unless `colour` is white.
  const gfx::Texture* picture = nullptr;
  /// For a row.
  std::variant<std::monostate, Toggle, Slider, Choice> control;
  /// For a field that is being typed in.
  const TextField* typing = nullptr;
  /// For a meter, 0..1.
  float share = 1;
  float alpha = 1;
  /// It is the open tab, or the tool in hand.
  bool chosen = false;
  /// A disabled widget takes the focus, so that its tip can say why, but does nothing.
  bool enabled = true;
  /// A shortcut for a pointer, to what keys do in another way. It never has the focus.
  bool pointerOnly = false;
  std::string tip;
  Cue cue = Cue::Confirm;
  /// On confirm, or when a pointer that went down on it comes up on it.
  std::function<void()> press;
  /// When a pointer goes down on it, and at each move until it comes up. The place is from the box's corner.
  std::function<void(gfx::Pixel)> drag;
  /// Draws beneath the label.
  std::function<void(gfx::Canvas&, gfx::Rect box, WidgetState)> paint;

  /// `Layout::add` sets these: the label as it is broken to fit the box, and the index of its scroll area.
  std::string lines;
  int area = -1;

  [[nodiscard]] bool responds() const { return press || drag || control.index() != 0 || !tip.empty(); }
  [[nodiscard]] bool takesFocus() const { return responds() && !pointerOnly; }
};
using Widgets = std::vector<Widget>;

/// From a field's or an item's corner to its text.
inline constexpr gfx::Pixel kTextInset{4, 5};

/// The width at which its label needs no wrapping.
[[nodiscard]] int naturalWidth(const Widget& widget);
/// The height that its label needs at this width.
[[nodiscard]] int naturalHeight(const Widget& widget, int width);
/// That of plain text.
[[nodiscard]] int textHeight(std::string_view text, int width);
/// Whether a headline of this height can have it in large letters. East Asian ones are taller than capitals.
[[nodiscard]] bool hasRoomAsHeading(std::string_view line, int height);
/// The label, wrapped to its box. It ends in "…" if the box is too low for it.
[[nodiscard]] std::string fittedLabel(const Widget& widget);
/// Where a row's toggle, slider's track or choice is.
[[nodiscard]] gfx::Rect controlBoxOf(const Widget& row);

void drawWidget(gfx::Canvas& canvas, const gfx::Font& font, const Widget& widget, WidgetState state);

}  // namespace echoes::ui
