#include "game/story/cutscene_text.hpp"

#include "game/ui/panel.hpp"
#include "gfx/paint/fade.hpp"

namespace echoes::game {

void drawBanner(gfx::Canvas& canvas, const gfx::Art& art, std::string_view small, std::string_view large,
                float alpha) {
  constexpr int kMiddle = gfx::kScreen.width / 2;
  constexpr int kShadeHeight = 64;
  for (int y = 0; y < kShadeHeight; ++y) {
    canvas.fill({0, y, gfx::kScreen.width, 1},
                gfx::faded(gfx::palette::kInk, .7F * alpha * gfx::fadeIn(kShadeHeight - y, 0, 40)));
  }
  art.font().draw(canvas, small, {kMiddle, 8},
                  {.colour = gfx::palette::kBronze[3], .align = gfx::Align::Centre, .alpha = alpha});
  art.font().draw(
      canvas, large, {kMiddle, 20},
      {.colour = kChosenColour, .align = gfx::Align::Centre, .size = gfx::TextSize::Heading, .alpha = alpha});
  drawRule(canvas, {kMiddle, 42}, gfx::textWidth(large, gfx::TextSize::Heading) + 80, alpha);
}

void drawTold(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words, int y, float alpha) {
  art.font().draw(canvas, words, {gfx::kScreen.width / 2, y + gfx::roundToInt(2 * (1 - alpha))},
                  {.align = gfx::Align::Centre, .alpha = alpha});
}

void drawCornerPrompt(gfx::Canvas& canvas, const Context& context, std::string_view prompt, float alpha) {
  context.art.font().draw(canvas, context.say(prompt), {gfx::kScreen.width - 8, gfx::kScreen.height - 14},
                          {.colour = kQuietColour, .align = gfx::Align::Right, .alpha = alpha});
}

}  // namespace echoes::game
