#include "game/story/cutscene_text.hpp"

#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {

void drawBanner(gfx::Canvas& canvas, const gfx::Art& art, std::string_view small, std::string_view large,
                float alpha) {
  const int middle = canvas.bounds().width / 2;
  constexpr int kShadeHeight = 64;
  for (int y = 0; y < kShadeHeight; ++y) {
    canvas.fill({0, y, canvas.bounds().width, 1},
                gfx::faded(gfx::palette::kInk, .7F * alpha * gfx::fadeIn(kShadeHeight - y, 0, 40)));
  }
  art.font().draw(canvas, small, {middle, 8},
                  {.colour = gfx::palette::kBronze[3], .align = gfx::Align::Centre, .alpha = alpha});
  art.font().draw(canvas, large, {middle, 20},
                  {.colour = ui::kChosenColour,
                   .align = gfx::Align::Centre,
                   .size = gfx::TextSize::Heading,
                   .alpha = alpha});
  ui::drawRule(canvas, {middle, 42}, gfx::textWidth(large, gfx::TextSize::Heading) + 80, alpha);
}

void drawStoryLine(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words, int y, float alpha) {
  art.font().drawWrapped(canvas, words, {canvas.bounds().width / 2, y + gfx::roundToInt(2 * (1 - alpha))},
                         canvas.bounds().width - 16, {.align = gfx::Align::Centre, .alpha = alpha});
}

void drawCornerPrompt(gfx::Canvas& canvas, const Context& context, Message prompt, float alpha) {
  context.art.font().draw(canvas, context.tr(prompt),
                          {canvas.bounds().width - 8, canvas.bounds().height - 14},
                          {.colour = ui::kQuietColour, .align = gfx::Align::Right, .alpha = alpha});
}

}  // namespace echoes::game
