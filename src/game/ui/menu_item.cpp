#include "game/ui/menu_item.hpp"

#include <algorithm>

#include "game/ui/panel.hpp"

namespace echoes::game {
namespace {

constexpr int kLabelInset = 16;
constexpr int kValueInset = 8;
constexpr int kArrowWidth = 10;

int widestOption(const Choice& choice) {
  int widest = 0;
  for (const std::string& option : choice.options) widest = std::max(widest, gfx::textWidth(option));
  return widest;
}

/// Draws the right-hand side of a row, and returns where that begins.
struct ControlPainter {
  gfx::Canvas& canvas;
  const gfx::Art& art;
  gfx::Rect row;
  gfx::TextStyle style;
  bool chosen;

  [[nodiscard]] int right() const { return row.right() - kValueInset; }
  void write(std::string_view text, int x, gfx::Align align, gfx::Colour colour) const {
    art.font().draw(canvas, text, {x, row.y + 3}, {.colour = colour, .align = align, .alpha = style.alpha});
  }
  void fill(gfx::Rect area, gfx::Colour colour) const { canvas.fill(area, gfx::faded(colour, style.alpha)); }

  int operator()(const Heading& /*heading*/) const { return right(); }

  int operator()(const Button& button) const {
    const std::string value = gfx::ellipsised(button.value, row.width * 2 / 3);
    write(value, right(), gfx::Align::Right, style.colour);
    return right() - gfx::textWidth(value);
  }

  int operator()(const Toggle& toggle) const {
    const gfx::Rect slot{right() - 19, row.y + 3, 19, 8};
    drawPlaque(canvas, slot, toggle.on ? gfx::palette::kAmber[2] : kDisabledColour, style.alpha);
    if (toggle.on) fill(slot.grownBy(-1), gfx::palette::kAmber[1]);
    fill({toggle.on ? slot.right() - 9 : slot.x + 2, slot.y + 2, 7, 4},
         toggle.on ? gfx::palette::kAmber[4] : kDisabledColour);
    return slot.x;
  }

  int operator()(const Slider& slider) const {
    const gfx::Rect track = sliderTrackOf(row);
    const int filled = track.width * (slider.value - slider.least) / std::max(1, slider.most - slider.least);
    fill(track.grownBy(1), gfx::palette::kInk);
    fill(track, gfx::palette::kIron[1]);
    fill({track.x, track.y, filled, track.height}, gfx::palette::kAmber[chosen ? 2 : 1]);
    const gfx::Rect knob{track.x + filled - 1, track.y - 3, 3, track.height + 6};
    fill(knob.grownBy(1), gfx::palette::kInk);
    fill(knob, style.colour);
    write(std::to_string(slider.value) + slider.unit, right(), gfx::Align::Right, style.colour);
    return track.x;
  }

  int operator()(const Choice& choice) const {
    const gfx::Rect previous = previousArrowOf(choice, row);
    const gfx::Colour arrows = chosen ? style.colour : kDisabledColour;
    write("◀", previous.x, gfx::Align::Left, arrows);
    write("▶", right(), gfx::Align::Right, arrows);
    write(choice.options.at(choice.index), (previous.x + right()) / 2, gfx::Align::Centre, style.colour);
    return previous.x;
  }
};

gfx::Colour colourOfRow(const MenuItem& item, bool chosen) {
  if (std::holds_alternative<Heading>(item.control)) return gfx::palette::kBronze[3];
  if (!item.enabled) return chosen ? kQuietColour : kDisabledColour;
  return chosen ? kChosenColour : kTextColour;
}

}  // namespace

gfx::Rect sliderTrackOf(gfx::Rect row) {
  constexpr int kWidth = 60;
  constexpr int kNumberWidth = 30;
  return {row.right() - kValueInset - kNumberWidth - kWidth, row.y + 6, kWidth, 2};
}

gfx::Rect previousArrowOf(const Choice& choice, gfx::Rect row) {
  return {row.right() - kValueInset - widestOption(choice) - 2 * kArrowWidth, row.y, kArrowWidth, row.height};
}

void drawMenuRow(gfx::Canvas& canvas, const gfx::Art& art, const MenuItem& item, gfx::Rect row,
                 RowLook look) {
  const gfx::TextStyle style{.colour = colourOfRow(item, look.chosen), .alpha = look.alpha};
  const int controlLeft = std::visit(ControlPainter{canvas, art, row, style, look.chosen}, item.control);
  const bool heading = std::holds_alternative<Heading>(item.control);
  const std::string label = gfx::ellipsised(item.label, controlLeft - row.x - kLabelInset - 4);
  const int width = gfx::textWidth(label);
  int left = row.x + (heading ? kValueInset : kLabelInset);
  if (look.centred) left = row.x + (row.width - width) / 2;
  art.font().draw(canvas, label, {left, row.y + 3}, style);
  if (heading && !look.centred) {
    canvas.fill({left + width + 5, row.y + 7, controlLeft - left - width - 5, 1},
                gfx::faded(gfx::palette::kBronze[1], look.alpha));
  }
  if (look.chosen) drawCursorFlame(canvas, {left - 8, row.y + 11}, look.time, look.alpha);
}

}  // namespace echoes::game
