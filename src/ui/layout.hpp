#pragma once

#include <map>
#include <span>

#include "base/translation.hpp"
#include "platform/machine.hpp"
#include "ui/widget.hpp"

namespace echoes::ui {

/// The sizes that depend on what the player points with, in pixels.
struct Metrics {
  int rowHeight = 14;
  int buttonHeight = 18;
  /// Nothing that can be pressed is narrower or lower.
  int leastTarget = 9;
  /// The screen is laid out for fingers: it has its own way back, and its words name no key.
  bool finger = false;
};
/// For a finger where pixels are large. Where they are small, `fingerMetrics` gives more of them.
inline constexpr Metrics kFingerMetrics{22, 22, 22, true};
/// Every target is at least 44 points each way.
[[nodiscard]] Metrics fingerMetrics(double pointsPerPixel);

/// What the kit is given by the program around it.
struct Host {
  const gfx::Font& font;
  /// The part of the canvas that is clear of a phone's notch and bars.
  gfx::Rect screen;
  Metrics metrics;
  /// Fills "{confirm}", "{back}" and the like with the key or button that does it now.
  base::BlankSource prompts;
  std::function<void(Cue)> play;
};

/// A window on widgets that may be too many for it.
struct ScrollArea {
  std::string name;
  gfx::Rect window;
  gfx::Pixel offset;
  /// The largest offset. It is zero if all fits.
  gfx::Pixel range;
};
using ScrollOffsets = std::map<std::string, gfx::Pixel, std::less<>>;

/// Where every widget is at one moment. A `Form` makes one, and has its owner fill it.
struct Layout {
  /// While the layout is being filled, its corner is at 0, 0. The form then moves all clear of any notch.
  gfx::Rect screen;
  Metrics metrics;
  const Host* host = nullptr;
  /// The name of the widget that has the focus.
  std::string focus;
  /// The steps since the form was made.
  int time = 0;
  ScrollOffsets offsets;

  /// In the order in which they are drawn.
  Widgets widgets;
  std::vector<ScrollArea> areas;
  /// Of all of it, 0..1.
  float alpha = 1;
  /// What Back and a right click do.
  std::function<void()> back;

  /// Adds a widget that has its box. The reference is good until the next is added.
  Widget& add(Widget widget);
  /// Adds a dark glass panel, with a title along its top if one is given.
  void panel(gfx::Rect box, std::string title = "");
  /// Adds a line along the foot of the screen, which wraps upward. Returns its top.
  int footer(std::string words);
  /// A footer that names keys. A finger needs none, and gets the screen's height.
  int prompts(std::string words, float opacity = 1);
  void moveBy(gfx::Pixel offset);
  /// The widgets that `fill` adds scroll inside `window`, each way that they overflow it. The area that is
  /// returned is no higher than they are.
  ScrollArea scroll(std::string name, gfx::Rect window, const std::function<void()>& fill);

  /// A size that is large enough to press.
  [[nodiscard]] int target(int size) const { return std::max(size, metrics.leastTarget); }
  [[nodiscard]] bool upright() const { return screen.height > screen.width; }
  /// Null if there is none.
  [[nodiscard]] const Widget* find(std::string_view name) const;
  /// The topmost widget here that responds, or null.
  [[nodiscard]] const Widget* at(gfx::Pixel point) const;
  /// The field that is being typed in, for `Machine::showTypedField`.
  [[nodiscard]] std::optional<platform::TypedField> typedField() const;
  /// The scroll area here that has something to scroll, or null.
  [[nodiscard]] const ScrollArea* areaAt(gfx::Pixel point) const;
  /// The part of its box that is not scrolled out of sight.
  [[nodiscard]] gfx::Rect visiblePartOf(const Widget& widget) const;
};

/// Stacks widgets down from the top of an area, each as wide as that and as high as its text needs.
class Column {
 public:
  Column(Layout& layout, gfx::Rect area, int spacing = 3)
      : layout_(&layout), area_(area), spacing_(spacing), top_(area.y) {}

  /// A height that its box already has is the least that it gets.
  Widget& add(Widget widget);
  void text(std::string words, gfx::Colour colour = kTextColour);
  void heading(std::string words);
  /// One whose box has a width keeps it, and the others share the rest. All get the height of the highest.
  void sideBySide(Widgets row);
  /// A value between two arrows, NAME.less and NAME.more. `change` is given -1 or 1.
  void stepper(Widget value, const std::function<void(int)>& change);
  /// From left to right in as many lines as it takes, each as wide as its box or else its text.
  void flow(Widgets widgets);
  /// In as few lines of at most `columns` as hold them. The first line is the one that is short.
  void grid(Widgets widgets, int columns);
  /// How many of them fit side by side with no label wrapped. It is 1 at least.
  [[nodiscard]] int mostColumns(const Widgets& widgets) const;
  void gap(int height = 4) { top_ += height; }

  [[nodiscard]] Layout& layout() const { return *layout_; }
  [[nodiscard]] int width() const { return area_.width; }
  [[nodiscard]] int top() const { return top_; }

 private:
  [[nodiscard]] int heightOf(const Widget& widget) const;
  /// They have their widths.
  void addLine(std::span<Widget> line);

  Layout* layout_;
  gfx::Rect area_;
  int spacing_;
  int top_;
};

/// A menu in a titled panel, in the middle of a dimmed screen, with the focused row's tip beneath it.
struct Dialog {
  std::string title;
  /// Wrapped and centred, under the title.
  std::string message;
  /// It grows for a long row, and shrinks for a narrow screen.
  int width = 200;
  Widgets rows;
  std::function<void()> back;
  /// Adds what goes between the message and the rows.
  std::function<void(Column&)> insert;
};

/// Fills an empty layout. It fades in as its form begins.
void layOutDialog(Layout& layout, Dialog dialog);
/// A plain row for a dialog.
[[nodiscard]] Widget row(std::string name, std::string label, std::function<void()> press,
                         std::string tip = "");
[[nodiscard]] Widget button(std::string name, std::string label, std::function<void()> press,
                            std::string tip = "");
/// The row with a rim round it, since a finger cannot hover to find what it may press.
[[nodiscard]] Widget framed(Widget row);
/// A square button with an arrow on it, which is how a finger goes back.
[[nodiscard]] Widget backButton(const Layout& layout, std::string name, std::function<void()> press);

}  // namespace echoes::ui
