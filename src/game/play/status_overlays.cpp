#include "game/play/status_overlays.hpp"

#include <algorithm>

#include "gfx/hud/hud.hpp"
#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {
namespace {

constexpr int kCaptionFadeSteps = 16;
constexpr int kCaptionMargin = 35;

constexpr std::array kKeyLabels{msg("{left} left"), msg("{right} right"), msg("{jump} jump"),
                                msg("{down} down"), msg("{cast} cast")};
static_assert(kKeyLabels.size() == world::kAllKeys.size());

}  // namespace

void drawTopSign(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words) {
  const int width = gfx::textWidth(words) + 14;
  const gfx::Rect plaque{(canvas.bounds().width - width) / 2, 4, width, 17};
  ui::drawPlaque(canvas, plaque, gfx::palette::kCyan[1]);
  art.font().draw(canvas, words, plaque.corner() + gfx::Pixel{7, 5}, {.colour = gfx::palette::kCyan[3]});
}

void drawTimer(gfx::Canvas& canvas, const gfx::Art& art, world::Steps level,
               std::optional<std::int64_t> game) {
  const int right = canvas.bounds().width - 8;
  art.font().draw(canvas, clockText(level), {right, 22}, {.align = gfx::Align::Right});
  if (game)
    art.font().draw(canvas, clockText(*game), {right, 33},
                    {.colour = ui::kQuietColour, .align = gfx::Align::Right});
}

void Caption::show(std::string words, std::string aside) {
  constexpr int kStepsPerLetter = 4;
  left_ = 4 * world::kStepsPerSecond + kStepsPerLetter * static_cast<int>(words.size());
  age_ = 0;
  words_ = std::move(words);
  aside_ = std::move(aside);
}

void Caption::dismiss() { left_ = std::min(left_, kCaptionFadeSteps); }

void Caption::step(bool lingers) {
  if (!showing()) return;
  ++age_;
  if (!lingers || left_ <= kCaptionFadeSteps) --left_;
}

void Caption::draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel subject) const {
  if (!showing()) return;
  const std::string words = context.withPrompts(words_);
  const gfx::Rect screen = canvas.bounds();
  const int room = screen.width - 2 * kCaptionMargin;
  const int lines = static_cast<int>(gfx::wrapText(words, room).size());
  const int top = screen.height - 3 - (lines + (aside_.empty() ? 0 : 1)) * gfx::lineHeight();
  const int width = std::min(gfx::textWidth(words), room);
  const bool hides =
      gfx::Rect{(screen.width - width) / 2, top, width, screen.height - top}.grownBy(4).contains(subject);
  const float alpha = gfx::fadeIn(std::min(age_, left_), 0, kCaptionFadeSteps) * (hides ? .45F : 1);
  gfx::drawCaption(canvas, context.art, words, alpha);
  context.art.font().draw(canvas, context.withPrompts(aside_), {screen.width / 2, top},
                          {.colour = ui::kQuietColour, .align = gfx::Align::Centre, .alpha = alpha});
}

void KeyDisplay::step(world::Keys held) {
  for (const world::Key key : world::kAllKeys) {
    float& glow = glow_[static_cast<std::size_t>(key)];
    glow = held.has(key) ? 1 : std::max(0.F, glow - (key == world::Key::Cast ? .025F : .2F));
  }
}

void KeyDisplay::draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel middle) const {
  constexpr int kGap = 12;
  std::array<std::string, world::kAllKeys.size()> labels;
  int width = kGap;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    labels[index] = context.tr(kKeyLabels.at(index));
    width += gfx::textWidth(labels[index]) + kGap;
  }
  gfx::Pixel at{middle.x - width / 2, middle.y - 8};
  ui::drawPlaque(canvas, {at.x, at.y, width, 17}, gfx::palette::kBronze[1]);
  at = at + gfx::Pixel{kGap, 5};
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const gfx::Colour colour = gfx::mix(ui::kDisabledColour, ui::kChosenColour, glow_[index]);
    context.art.font().draw(canvas, labels[index], at, {.colour = colour});
    at.x += gfx::textWidth(labels[index]) + kGap;
  }
}

}  // namespace echoes::game
