#include "editor/ui/widget.hpp"

#include <algorithm>
#include <utility>

#include "gfx/text/layout.hpp"

namespace echoes::editor {
namespace {

using gfx::Rect;
using Kind = Widget::Kind;
namespace palette = gfx::palette;

constexpr int kButtonHeight = 18;
constexpr int kWidgetGap = 3;

gfx::Colour inkOf(const Widget& widget) {
  if (!widget.enabled) return game::kDisabledColour;
  return widget.chosen && widget.kind != Kind::Row && widget.kind != Kind::Field ? game::kChosenColour
                                                                                 : widget.colour;
}

void drawFrame(gfx::Canvas& canvas, const Widget& widget, bool lit) {
  const bool framed = widget.kind == Kind::Button || widget.kind == Kind::Field;
  if (!framed && !lit && !widget.chosen) return;
  gfx::Colour rim = widget.kind == Kind::Button && widget.enabled ? palette::kBronze[1] : palette::kIron[1];
  if (lit) rim = palette::kBronze[3];
  if (widget.chosen) rim = palette::kAmber[2];
  game::drawPlaque(canvas, widget.area, rim);
  if (widget.kind == Kind::Field || widget.kind == Kind::Row) return;
  if (widget.chosen) {
    canvas.fill(widget.area.grownBy(-1), gfx::faded(palette::kAmber[1], .35F));
  } else if (widget.enabled) {
    canvas.fill(widget.area.grownBy(-1), gfx::faded(palette::kBronze[2], lit ? .3F : .16F));
  }
}

void drawCentred(gfx::Canvas& canvas, const gfx::Art& art, const Widget& widget) {
  const Rect area = widget.area;
  if (const gfx::Texture* picture = widget.picture) {
    const gfx::Pixel at{area.x + (area.width - picture->width()) / 2,
                        area.y + (area.height - picture->height()) / 2};
    canvas.draw(*picture, at, {.tint = widget.colour == palette::kWhite ? widget.colour : inkOf(widget)});
    return;
  }
  art.font().draw(canvas, widget.label,
                  {area.x + area.width / 2, area.y + (area.height - gfx::capitalHeight()) / 2},
                  {.colour = inkOf(widget), .align = gfx::Align::Centre, .outlined = false});
}

/// Returns how many lines it has.
int wrapInPlace(std::string& words, int width) {
  const std::vector<std::string> lines = gfx::wrapText(words, width);
  words.clear();
  for (const std::string& line : lines) words += line + (&line == &lines.back() ? "" : "\n");
  return std::max(1, static_cast<int>(lines.size()));
}

}  // namespace

void drawWidget(gfx::Canvas& canvas, const gfx::Art& art, const Widget& widget, bool pointedAt) {
  const Rect area = widget.area;
  const bool lit = pointedAt && widget.enabled && widget.press;
  const auto write = [&](gfx::Pixel inset) {
    art.font().draw(canvas, widget.label, area.corner() + inset,
                    {.colour = inkOf(widget), .outlined = false});
  };
  switch (widget.kind) {
    case Kind::Text: write({0, 2}); break;
    case Kind::Heading: {
      const int used = gfx::textWidth(widget.label) + 5;
      canvas.fill({area.x + used, area.y + 5, area.width - used, 1}, gfx::faded(palette::kBronze[1], .7F));
      write({0, 2});
      break;
    }
    case Kind::Divider: canvas.fill(area, palette::kIron[1]); break;
    case Kind::Meter:
      canvas.fill(area, palette::kIron[1]);
      canvas.fill({area.x, area.y, gfx::roundToInt(gfx::toFloat(area.width) * widget.share), area.height},
                  widget.colour);
      break;
    case Kind::Tab:
      if (widget.chosen || lit)
        canvas.fill(area, gfx::faded(palette::kAmber[1], widget.chosen ? .25F : .12F));
      canvas.fill({area.x, area.bottom() - 1, area.width, 1},
                  widget.chosen ? palette::kAmber[2] : palette::kIron[1]);
      drawCentred(canvas, art, widget);
      break;
    case Kind::Tool:
    case Kind::Button:
      drawFrame(canvas, widget, lit);
      drawCentred(canvas, art, widget);
      break;
    case Kind::Field:
    case Kind::Row:
      drawFrame(canvas, widget, lit);
      write(kTextInset);
      break;
  }
}

void drawTip(gfx::Canvas& canvas, const gfx::Art& art, std::string_view tip, Rect about) {
  constexpr int kWidest = 250;
  std::string words(tip);
  const int lines = wrapInPlace(words, kWidest);
  Rect plaque{about.x, about.bottom() + 4, gfx::textWidth(words) + 12, lines * gfx::lineHeight() + 7};
  const Rect screen = canvas.bounds();
  plaque.x = std::max(2, std::min(plaque.x, screen.width - plaque.width - 2));
  if (plaque.bottom() > screen.height) plaque.y = about.y - plaque.height - 4;
  canvas.fill(plaque.grownBy(-1), kWellColour);
  game::drawPlaque(canvas, plaque, palette::kBronze[2]);
  art.font().draw(canvas, words, plaque.corner() + gfx::Pixel{6, 6}, {.outlined = false});
}

Widget& Column::add(Widget widget) {
  int height = widget.kind == Kind::Meter ? 3 : kButtonHeight;
  if (widget.kind == Kind::Text || widget.kind == Kind::Heading) {
    height = wrapInPlace(widget.label, area_.width) * gfx::lineHeight() - 2;
  } else if (widget.kind == Kind::Field || widget.kind == Kind::Row) {
    height = wrapInPlace(widget.label, area_.width - 2 * kTextInset.x) * gfx::lineHeight() + kTextInset.y;
  }
  widget.area = {area_.x, top_, area_.width, height};
  top_ += height + kWidgetGap;
  return widgets_->emplace_back(std::move(widget));
}

void Column::text(std::string words, gfx::Colour colour) {
  add({.label = std::move(words), .colour = colour});
}

void Column::heading(std::string words) {
  gap();
  add({.kind = Kind::Heading, .label = std::move(words), .colour = palette::kBronze[3]});
}

void Column::between(Widget left, Widget middle, Widget right) {
  left.area = {area_.x, top_, kButtonHeight, kButtonHeight};
  right.area = left.area.movedBy({area_.width - kButtonHeight, 0});
  widgets_->push_back(std::move(left));
  widgets_->push_back(std::move(right));
  add(std::move(middle));
}

void Column::sideBySide(Widgets row) {
  const int pitch = (area_.width + kWidgetGap) / static_cast<int>(row.size());
  int x = area_.x;
  for (Widget& widget : row) {
    widget.area = {x, top_, &widget == &row.back() ? area_.right() - x : pitch - kWidgetGap, kButtonHeight};
    x += pitch;
    widgets_->push_back(std::move(widget));
  }
  top_ += kButtonHeight + kWidgetGap;
}

}  // namespace echoes::editor
