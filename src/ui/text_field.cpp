#include "ui/text_field.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/unicode.hpp"
#include "base/utf8.hpp"
#include "gfx/text/layout.hpp"
#include "ui/widget.hpp"

namespace echoes::ui {
namespace {

constexpr std::u32string_view kBetweenWords = U" \t\n\u00a0\u3000.,;:!?\"()[]{}<>/\\-–—…«»“”、。，！？「」";

std::size_t startOfWordBefore(std::u32string_view text, std::size_t caret) {
  const std::size_t last = text.substr(0, caret).find_last_not_of(kBetweenWords);
  return last == std::u32string_view::npos ? 0 : text.find_last_of(kBetweenWords, last) + 1;
}

std::size_t endOfWordAfter(std::u32string_view text, std::size_t caret) {
  return std::min(text.find_first_of(kBetweenWords, text.find_first_not_of(kBetweenWords, caret)),
                  text.size());
}

}  // namespace

TextField::TextField(std::string_view text) : text_(base::fromUtf8(text)), caret_(text_.size()) {}

std::string TextField::text() const { return base::toUtf8(text_); }

void TextField::type(const platform::TextEvent& typed) {
  if (typed.replacesAll) *this = TextField("");
  // An input method says that it has nothing whenever it gains the focus.
  if (typed.composing && typed.text.empty() && composed_ == 0) return;
  if (composed_ > 0) anchor_ = caret_ - std::exchange(composed_, 0);
  const std::size_t first = std::min(caret_, anchor_);
  type(typed.text);
  if (typed.composing) composed_ = caret_ - first;
}

void TextField::type(std::string_view text) {
  constexpr std::size_t kMostCharacters = 2000;
  const std::size_t first = std::min(caret_, anchor_);
  text_.erase(first, std::max(caret_, anchor_) - first);
  const std::u32string typed = base::fromUtf8(base::composed(text))
                                   .substr(0, kMostCharacters - std::min(kMostCharacters, text_.size()));
  text_.insert(first, typed);
  anchor_ = caret_ = first + typed.size();
}

void TextField::press(const platform::KeyEvent& key, platform::Machine& machine) {
  using enum platform::Scancode;
  if (composed_ > 0) return;
  // Windows reports AltGr, which types, as Ctrl with Alt.
  if (key.modifiers.has(platform::Modifier::Control) && !key.modifiers.has(platform::Modifier::Alt)) {
    pressChord(key.symbol, machine);
  }
  const bool selects = key.modifiers.has(platform::Modifier::Shift);
  // A Mac goes by words with Alt.
  const bool byWord = key.modifiers.hasAny({platform::Modifier::Control, platform::Modifier::Alt});
  const std::size_t before =
      byWord ? startOfWordBefore(text_, caret_) : caret_ - std::min<std::size_t>(caret_, 1);
  const std::size_t after = byWord ? endOfWordAfter(text_, caret_) : std::min(caret_ + 1, text_.size());
  const bool collapses = !selects && !byWord && caret_ != anchor_;
  switch (key.key) {
    case Left: caret_ = collapses ? std::min(caret_, anchor_) : before; break;
    case Right: caret_ = collapses ? std::max(caret_, anchor_) : after; break;
    case Home: caret_ = 0; break;
    case End: caret_ = text_.size(); break;
    case Backspace:
    case Delete:
      if (caret_ == anchor_) caret_ = key.key == Delete ? after : before;
      type("");
      break;
    default: return;
  }
  if (!selects) anchor_ = caret_;
}

void TextField::pressChord(char symbol, platform::Machine& machine) {
  const std::size_t first = std::min(caret_, anchor_);
  if ((symbol == 'c' || symbol == 'x') && caret_ != anchor_) {
    machine.setClipboard(base::toUtf8(text_.substr(first, std::max(caret_, anchor_) - first)));
  }
  if (symbol == 'x') type("");
  if (symbol == 'v') {
    std::string pasted = machine.clipboard();
    std::erase(pasted, '\r');
    type(pasted.substr(0, pasted.find_last_not_of('\n') + 1));
  }
  if (symbol == 'a') {
    anchor_ = 0;
    caret_ = text_.size();
  }
}

void TextField::point(gfx::Pixel at, int width) {
  composed_ = 0;
  const std::vector<gfx::Pixel> places = placesIn({.width = width});
  const auto distance = [&](gfx::Pixel place) {
    return std::abs(place.y + gfx::capitalHeight() / 2 - at.y) * width + std::abs(place.x - at.x);
  };
  anchor_ = caret_ =
      static_cast<std::size_t>(std::ranges::min_element(places, {}, distance) - places.begin());
}

void TextField::drawMarks(gfx::Canvas& canvas, gfx::Rect area, int time) const {
  const std::vector<gfx::Pixel> places = placesIn(area);
  for (std::size_t index = std::min(caret_, anchor_); index < std::max(caret_, anchor_); ++index) {
    const gfx::Pixel from = places[index];
    const gfx::Pixel to = places[index + 1];
    canvas.fill({from.x, from.y - 2, to.y == from.y ? to.x - from.x : 3, gfx::lineHeight()},
                gfx::faded(gfx::palette::kCyan[2], .35F));
  }
  for (std::size_t index = caret_ - composed_; index < caret_; ++index) {
    const gfx::Pixel from = places[index];
    canvas.fill({from.x, from.y + gfx::capitalHeight() + 2,
                 places[index + 1].y == from.y ? places[index + 1].x - from.x : 3, 1},
                kChosenColour);
  }
  if (time % 60 < 40) canvas.fill({places[caret_].x, places[caret_].y - 2, 1, 11}, kChosenColour);
}

std::vector<gfx::Pixel> TextField::placesIn(gfx::Rect area) const {
  std::vector<gfx::Pixel> places;
  const int left = area.x + kTextInset.x - 1;
  gfx::Pixel pen{left, area.y + kTextInset.y};
  const auto advance = [&] {
    places.push_back(pen);
    const int width = gfx::textWidth("|" + base::toUtf8(text_.substr(places.size() - 1, 1)) + "|");
    pen.x = std::min(pen.x + width - gfx::textWidth("||"), area.right() - 2);
  };
  for (const std::string& wrapped : gfx::wrapText(text(), area.width - 2 * kTextInset.x)) {
    const std::u32string line = base::fromUtf8(wrapped);
    // Wrapping drops the spaces and the line feed at a break.
    const std::size_t start = std::min(text_.find(line, places.size()), text_.size());
    const bool first = pen.y == area.y + kTextInset.y && places.empty();
    while (places.size() < start) advance();
    if (!first) pen = {left, pen.y + gfx::lineHeight()};
    while (places.size() < std::min(start + line.size(), text_.size())) advance();
  }
  while (places.size() < text_.size()) advance();
  places.push_back(pen);
  return places;
}

}  // namespace echoes::ui
