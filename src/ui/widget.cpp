#include "ui/widget.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "ui/text_field.hpp"

namespace echoes::ui {
namespace {

using gfx::Align;
using gfx::Colour;
using gfx::Rect;
namespace palette = gfx::palette;

/// A row's label leaves room for the flame.
constexpr int kRowLabelInset = 16;
constexpr int kRowControlInset = 8;

bool isText(Kind kind) { return kind == Kind::Text || kind == Kind::Tip || kind == Kind::Heading; }
bool isInset(Kind kind) { return kind == Kind::Field || kind == Kind::Item; }

/// The width that is not for its label.
int paddingOf(const Widget& widget) {
  if (isText(widget.kind) || widget.kind == Kind::Headline || widget.kind == Kind::Title) return 0;
  if (isInset(widget.kind)) return 2 * kTextInset.x;
  if (widget.kind != Kind::Row) return 4;
  if (widget.align == Align::Centre) return kRowLabelInset + 2;
  if (widget.control.index() == 0) return kRowLabelInset;
  return kRowLabelInset + 4 + widget.box.right() - controlBoxOf(widget).x;
}

/// The height that is not for the lines of its label.
int marginOf(Kind kind) {
  if (isText(kind)) return -2;
  return isInset(kind) ? kTextInset.y : 0;
}

std::string percentText(int percent) { return tr("{percent}%", {{"percent", percent}}); }

int countLines(std::string_view lines) { return static_cast<int>(std::ranges::count(lines, '\n')) + 1; }

class WidgetPainter {
 public:
  WidgetPainter(gfx::Canvas& canvas, const gfx::Font& font, const Widget& widget, WidgetState state)
      : canvas_(canvas), font_(font), widget_(widget), box_(widget.box), state_(state) {}

  void draw() const {
    switch (widget_.kind) {
      case Kind::Heading: drawHeadingLine(); [[fallthrough]];
      case Kind::Text:
      case Kind::Tip:
        write(widget_.lines, {box_.x + box_.width * static_cast<int>(widget_.align) / 2, box_.y + 2},
              widget_.align, ink());
        break;
      case Kind::Headline:
        write(widget_.lines, {box_.x, box_.y + 2}, Align::Left, ink(),
              hasRoomAsHeading(widget_.label, box_.height) ? largestSize() : gfx::TextSize::Body);
        break;
      case Kind::Title: drawTitle(); break;
      case Kind::Rule:
        drawRule(canvas_, {box_.x + box_.width / 2, box_.y + box_.height / 2}, box_.width, state_.alpha);
        break;
      case Kind::Row: drawRow(); break;
      case Kind::Meter:
        fill(box_, palette::kIron[1]);
        fill({box_.x, box_.y, gfx::roundToInt(gfx::toFloat(box_.width) * widget_.share), box_.height},
             widget_.colour);
        break;
      case Kind::Tab:
        if (widget_.chosen || lit()) fill(box_, gfx::faded(palette::kAmber[1], widget_.chosen ? .25F : .12F));
        fill({box_.x, box_.bottom() - 1, box_.width, 1},
             widget_.chosen ? palette::kAmber[2] : palette::kIron[1]);
        drawCentred();
        break;
      case Kind::Tool:
      case Kind::Button: drawFrame(); [[fallthrough]];
      case Kind::Custom: drawCentred(); break;
      case Kind::Field:
      case Kind::Item:
        drawFrame();
        write(widget_.lines, box_.corner() + kTextInset, Align::Left, ink());
        if (widget_.typing) widget_.typing->drawMarks(canvas_, box_, state_.time);
        break;
    }
  }

 private:
  [[nodiscard]] bool lit() const { return state_.focused && widget_.enabled && widget_.press; }

  [[nodiscard]] Colour ink() const {
    const bool pointed = state_.focused && widget_.kind == Kind::Row;
    if (!widget_.enabled) return pointed ? kQuietColour : kDisabledColour;
    return pointed || (widget_.chosen && !isInset(widget_.kind)) ? kChosenColour : widget_.colour;
  }

  /// The top of these lines when they are in the middle of the box.
  [[nodiscard]] int topOf(std::string_view lines) const {
    return box_.y + (box_.height - (countLines(lines) - 1) * gfx::lineHeight() - gfx::capitalHeight()) / 2;
  }

  void fill(Rect area, Colour colour) const { canvas_.fill(area, gfx::faded(colour, state_.alpha)); }

  void write(std::string_view text, gfx::Pixel at, Align align, Colour colour,
             gfx::TextSize size = gfx::TextSize::Body) const {
    font_.draw(canvas_, text, at, {colour, align, size, state_.alpha, state_.outlined});
  }

  void drawHeadingLine() const {
    const int used = gfx::textWidth(widget_.lines) + 5;
    fill({box_.x + used, box_.y + 5, box_.width - used, 1}, gfx::faded(palette::kBronze[1], .7F));
  }

  [[nodiscard]] gfx::TextSize largestSize() const {
    const bool fits =
        gfx::textWidth(widget_.label, gfx::TextSize::Heading) <= box_.width && countLines(widget_.lines) == 1;
    return fits ? gfx::TextSize::Heading : gfx::TextSize::Body;
  }

  void drawTitle() const {
    const gfx::TextSize size = largestSize();
    const int middle = box_.x + box_.width / 2;
    write(widget_.lines, {middle, topOf(widget_.lines) - (size == gfx::TextSize::Heading ? 4 : 0)},
          Align::Centre, kChosenColour, size);
    drawRule(canvas_, {middle, box_.bottom()}, box_.width, state_.alpha);
  }

  void drawFrame() const {
    const bool button = widget_.kind == Kind::Button;
    if (!button && widget_.kind != Kind::Field && !lit() && !widget_.chosen) return;
    Colour rim = button && widget_.enabled ? palette::kBronze[1] : palette::kIron[1];
    if (lit()) rim = palette::kBronze[3];
    if (widget_.chosen) rim = palette::kAmber[2];
    drawPlaque(canvas_, box_, rim, state_.alpha);
    if (isInset(widget_.kind)) return;
    if (widget_.chosen) {
      fill(box_.grownBy(-1), gfx::faded(palette::kAmber[1], .35F));
    } else if (widget_.enabled) {
      fill(box_.grownBy(-1), gfx::faded(palette::kBronze[2], lit() ? .3F : .16F));
    }
  }

  void drawCentred() const {
    if (const gfx::Texture* picture = widget_.picture) {
      canvas_.draw(
          *picture,
          {box_.x + (box_.width - picture->width()) / 2, box_.y + (box_.height - picture->height()) / 2},
          {.tint = widget_.colour == palette::kWhite ? widget_.colour : ink(), .alpha = state_.alpha});
    } else {
      write(widget_.lines, {box_.x + box_.width / 2, topOf(widget_.lines)}, Align::Centre, ink());
    }
  }

  void drawRow() const {
    std::visit([this](const auto& control) { this->drawControl(control, controlBoxOf(widget_)); },
               widget_.control);
    const bool centred = widget_.align == Align::Centre;
    const int width = gfx::textWidth(widget_.lines);
    const int left = box_.x + (centred ? (box_.width - width) / 2 : kRowLabelInset);
    write(widget_.lines, {left + (centred ? width / 2 : 0), topOf(widget_.lines)}, widget_.align, ink());
    if (state_.focused || widget_.chosen) {
      drawCursorFlame(canvas_, {left - 8, topOf("") + 8}, state_.time, state_.alpha);
    }
  }

  static void drawControl(std::monostate /*none*/, Rect /*area*/) {}

  void drawControl(const Toggle& toggle, Rect slot) const {
    drawPlaque(canvas_, slot, toggle.on ? palette::kAmber[2] : kDisabledColour, state_.alpha);
    if (toggle.on) fill(slot.grownBy(-1), palette::kAmber[1]);
    fill({toggle.on ? slot.right() - 9 : slot.x + 2, slot.y + 2, 7, 4},
         toggle.on ? palette::kAmber[4] : kDisabledColour);
  }

  void drawControl(const Slider& slider, Rect track) const {
    const int filled = track.width * (slider.value - slider.least) / std::max(1, 100 - slider.least);
    fill(track.grownBy(1), palette::kInk);
    fill(track, palette::kIron[1]);
    fill({track.x, track.y, filled, track.height}, palette::kAmber[state_.focused ? 2 : 1]);
    const Rect knob{track.x + filled - 1, track.y - 3, 3, track.height + 6};
    fill(knob.grownBy(1), palette::kInk);
    fill(knob, ink());
    write(percentText(slider.value), {box_.right() - kRowControlInset, topOf("")}, Align::Right, ink());
  }

  void drawControl(const Choice& choice, Rect area) const {
    const Colour arrows = state_.focused ? ink() : kDisabledColour;
    write("◀", {area.x, topOf("")}, Align::Left, arrows);
    write("▶", {area.right(), topOf("")}, Align::Right, arrows);
    write(choice.options.at(choice.index), {area.x + area.width / 2, topOf("")}, Align::Centre, ink());
  }

  gfx::Canvas& canvas_;
  const gfx::Font& font_;
  const Widget& widget_;
  Rect box_;
  WidgetState state_;
};

}  // namespace

bool hasRoomAsHeading(std::string_view line, int height) {
  return heightOfLine(gfx::layOutLine(line), gfx::TextSize::Heading) <= height;
}

int naturalWidth(const Widget& widget) {
  return (widget.picture ? widget.picture->width() : gfx::textWidth(widget.label)) + paddingOf(widget);
}

int naturalHeight(const Widget& widget, int width) {
  if (widget.picture) return widget.picture->height();
  if (widget.kind == Kind::Meter || widget.kind == Kind::Rule) return 3;
  const int lines = countLines(wrapped(widget.label, width - paddingOf(widget)));
  // A frame needs some air round its text.
  return lines * gfx::lineHeight() +
         (isText(widget.kind) || isInset(widget.kind) ? marginOf(widget.kind) : 2);
}

int textHeight(std::string_view text, int width) {
  return countLines(wrapped(text, width)) * gfx::lineHeight() + marginOf(Kind::Text);
}

std::string fittedLabel(const Widget& widget) {
  if (widget.picture) return "";
  return wrapped(widget.label, widget.box.width - paddingOf(widget),
                 std::max(1, (widget.box.height - marginOf(widget.kind)) / gfx::lineHeight()));
}

gfx::Rect controlBoxOf(const Widget& row) {
  constexpr int kArrowWidth = 10;
  const int right = row.box.right() - kRowControlInset;
  const int middle = row.box.y + row.box.height / 2;
  if (const auto* slider = std::get_if<Slider>(&row.control)) {
    const int numberWidth = std::max(30, gfx::textWidth(percentText(100)) + 5);
    return {right - numberWidth - slider->length, middle - 1, slider->length, 2};
  }
  if (const auto* choice = std::get_if<Choice>(&row.control)) {
    int width = 0;
    for (const std::string& option : choice->options) width = std::max(width, gfx::textWidth(option));
    return {right - width - 2 * kArrowWidth, row.box.y, width + 2 * kArrowWidth, row.box.height};
  }
  return {right - 19, middle - 4, 19, 8};
}

void drawWidget(gfx::Canvas& canvas, const gfx::Font& font, const Widget& widget, WidgetState state) {
  state.alpha *= widget.alpha;
  if (widget.paint) widget.paint(canvas, widget.box, state);
  WidgetPainter(canvas, font, widget, state).draw();
}

}  // namespace echoes::ui
