#include "game/play/status_overlays.hpp"

#include <algorithm>

#include "game/text.hpp"
#include "game/ui/panel.hpp"

namespace echoes::game {

void drawTopSign(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words) {
  const int width = gfx::textWidth(words) + 14;
  const gfx::Rect plaque{(canvas.bounds().width - width) / 2, 4, width, 17};
  drawPlaque(canvas, plaque, gfx::palette::kCyan[1]);
  art.font().draw(canvas, words, plaque.corner() + gfx::Pixel{7, 5}, {.colour = gfx::palette::kCyan[3]});
}

void drawTimer(gfx::Canvas& canvas, const gfx::Art& art, world::Steps level,
               std::optional<std::int64_t> game) {
  const int right = canvas.bounds().width - 8;
  art.font().draw(canvas, clockText(level), {right, 22}, {.align = gfx::Align::Right});
  if (game)
    art.font().draw(canvas, clockText(*game), {right, 33},
                    {.colour = kQuietColour, .align = gfx::Align::Right});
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
    labels[index] = context.say(text::kKeysShown[index]);
    width += gfx::textWidth(labels[index]) + kGap;
  }
  gfx::Pixel at{middle.x - width / 2, middle.y - 8};
  drawPlaque(canvas, {at.x, at.y, width, 17}, gfx::palette::kBronze[1]);
  at = at + gfx::Pixel{kGap, 5};
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const gfx::Colour colour = gfx::mix(kDisabledColour, kChosenColour, glow_[index]);
    context.art.font().draw(canvas, labels[index], at, {.colour = colour});
    at.x += gfx::textWidth(labels[index]) + kGap;
  }
}

}  // namespace echoes::game
