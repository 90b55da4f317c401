#pragma once

#include <optional>

#include "ui/input.hpp"
#include "ui/layout.hpp"

namespace echoes::ui {

enum class FormStyle : std::uint8_t {
  /// One widget always has the focus, and the wheel moves it.
  Menu,
  /// Nothing has the focus until it is pointed at or a direction is pressed, and tips pop up.
  Tools,
};

/// A screenful of widgets, worked by keys, pad, mouse and fingers. It keeps only the focus, the scrolling and
/// the press under way, and asks for its widgets again whenever it needs them.
class Form {
 public:
  /// It must change nothing but the layout.
  using LayOut = std::function<void(Layout&)>;

  /// The host must outlive it. `layOut` is not called during construction.
  Form(const Host& host, LayOut layOut, FormStyle style = FormStyle::Menu);
  Form(const Host& host, Dialog dialog);

  /// False if the input was not for any widget. A widget's callback may destroy or replace the form.
  bool handle(const Input& input);
  void step();
  void draw(gfx::Canvas& canvas) const;

  /// Every widget, as it is now.
  [[nodiscard]] Layout layout() const;
  /// Gives a widget the focus, and reveals it. With no name, a menu's goes to its first widget.
  void focus(std::string name);
  /// Scrolls a widget into view at the next step. It need not exist until then.
  void reveal(std::string name) { toReveal_.push_back(std::move(name)); }
  /// Puts a scroll area at this offset, or as near as it goes.
  void setOffset(const std::string& area, gfx::Pixel offset) { offsets_[area] = offset; }
  /// The name that was last given the focus.
  [[nodiscard]] const std::string& focused() const { return focus_; }
  /// A pointer went down on a widget or a scroll area, and has not come up.
  [[nodiscard]] bool pressed() const { return press_.has_value(); }

 private:
  static constexpr int kStepsBeforeTip = 15;
  static constexpr int kSliderStep = 10;

  enum class Gesture : std::uint8_t { Waiting, Dragging, Scrolling };
  struct Press {
    std::string widget;
    std::string area;
    gfx::Pixel last;
    Gesture gesture = Gesture::Waiting;
    /// A finger on a slider may yet turn out to be scrolling past it.
    bool onSlider = false;
  };
  /// A list that a finger has let go of runs on, and slows.
  struct Glide {
    std::string area;
    /// In pixels a step.
    float across = 0;
    float down = 0;
    /// How far the finger has dragged it since the last step.
    gfx::Pixel dragged;
  };
  /// What an input leads to. It is done last, since it may destroy the form.
  struct Response {
    bool used = false;
    Cue cue = Cue::None;
    std::function<void()> act;
  };

  Response route(const Layout& layout, const Input& input);
  Response navigate(const Layout& layout, platform::MenuAction action);
  Response moveFocus(const Layout& layout, gfx::Pixel direction, bool wraps);
  Response turnWheel(const Layout& layout, const platform::WheelEvent& wheel);
  Response pointerDown(const Layout& layout, gfx::Pixel at, platform::Pointer pointer);
  Response fingerMove(const Layout& layout, gfx::Pixel at);
  Response pointerMove(const Layout& layout, gfx::Pixel at, platform::Pointer pointer);
  Response pointerUp(const Layout& layout, gfx::Pixel at, platform::Pointer pointer);
  /// `direction` is -1 or 1, or 0 for confirm.
  [[nodiscard]] Response operate(const Widget& widget, int direction) const;
  [[nodiscard]] Response dragTo(const Widget& widget, gfx::Pixel at) const;
  void glide();
  void setFocus(const Layout& layout, const Widget* widget);
  void scrollTo(const Layout& layout, const Widget& widget);
  /// False if it can go no further.
  bool scrollBy(const ScrollArea& area, gfx::Pixel distance);

  const Host* host_;
  LayOut layOut_;
  FormStyle style_;
  std::string focus_;
  std::vector<std::string> toReveal_;
  /// The middle of the widget that had the focus before, which decides between two that are equally near.
  gfx::Pixel cameFrom_;
  /// How far the glow behind a row has yet to slide, in pixels.
  int glowLag_ = 0;
  /// The steps for which the focus has been on widgets with no press, so that a tip waits a moment.
  int rested_ = 0;
  int time_ = 0;
  ScrollOffsets offsets_;
  std::optional<Press> press_;
  std::optional<Glide> glide_;
};

}  // namespace echoes::ui
