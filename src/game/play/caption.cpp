#include "game/play/caption.hpp"

#include <algorithm>

#include "game/ui/panel.hpp"
#include "gfx/hud/hud.hpp"
#include "gfx/paint/noise.hpp"

namespace echoes::game {
namespace {

constexpr int kCaptionFadeSteps = 16;
constexpr int kCaptionWidth = 410;

}  // namespace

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
  const std::string words = context.say(words_);
  const gfx::Rect screen = canvas.bounds();
  const int lines = static_cast<int>(gfx::wrapText(words, kCaptionWidth).size());
  const int top = screen.height - 3 - (lines + (aside_.empty() ? 0 : 1)) * gfx::lineHeight();
  const int width = std::min(gfx::textWidth(words), kCaptionWidth);
  const bool hides =
      gfx::Rect{(screen.width - width) / 2, top, width, screen.height - top}.grownBy(4).contains(subject);
  const float alpha =
      gfx::smoothstep(gfx::toFloat(std::min(age_, left_)) / kCaptionFadeSteps) * (hides ? .45F : 1);
  gfx::drawCaption(canvas, context.art, words, alpha);
  context.art.font().draw(canvas, context.say(aside_), {screen.width / 2, top},
                          {.colour = kQuietColour, .align = gfx::Align::Centre, .alpha = alpha});
}

}  // namespace echoes::game
