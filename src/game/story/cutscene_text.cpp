#include "game/story/cutscene_text.hpp"

#include "gfx/paint/fade_timing.hpp"

namespace echoes::game {

void drawBanner(gfx::Canvas& canvas, const Context& context, std::string_view small, std::string_view large,
                float alpha) {
  const gfx::Art& art = context.art;
  const gfx::Rect screen = context.host.screen;
  const int middle = canvas.bounds().width / 2;
  // An upright screen has the way back and the act's landmark at its top, so there it goes beneath them.
  constexpr int kUnderLandmark = 176;
  const bool upright = screen.height > screen.width;
  const int top = upright ? kUnderLandmark : screen.y;
  constexpr int kShadeFade = 40;
  const int shadeFoot = top + 64;
  const int shadeTop = upright ? top - kShadeFade / 2 : -kShadeFade;
  for (int y = std::max(0, shadeTop); y < shadeFoot; ++y) {
    const float depth = gfx::fadeIn(std::min(shadeFoot - y, y - shadeTop), 0, kShadeFade);
    canvas.fill({0, y, canvas.bounds().width, 1}, gfx::faded(gfx::palette::kInk, .7F * alpha * depth));
  }
  const int width = screen.width - 16;
  const gfx::TextSize size =
      gfx::textWidth(large, gfx::TextSize::Heading) <= width ? gfx::TextSize::Heading : gfx::TextSize::Body;
  const std::string title = gfx::ellipsised(large, width, size);
  art.font().draw(canvas, gfx::ellipsised(small, width), {middle, top + 6},
                  {.colour = gfx::palette::kBronze[3], .align = gfx::Align::Centre, .alpha = alpha});
  art.font().draw(canvas, title, {middle, top + 27 - gfx::capitalHeight(size) / 2},
                  {.colour = ui::kChosenColour, .align = gfx::Align::Centre, .size = size, .alpha = alpha});
  ui::drawRule(canvas, {middle, top + 42}, gfx::textWidth(title, size) + 80, alpha);
}

void drawStoryLine(gfx::Canvas& canvas, const Context& context, std::string_view words, int y, float alpha) {
  context.art.font().drawWrapped(
      canvas, words, {canvas.bounds().width / 2, y + gfx::roundToInt(2 * (1 - alpha))},
      context.host.screen.width - 8, {.align = gfx::Align::Centre, .alpha = alpha});
}

void drawCornerPrompt(gfx::Canvas& canvas, const Context& context, Message prompt, float alpha) {
  context.art.font().draw(canvas, context.tr(prompt),
                          {context.host.screen.right() - 8, context.host.screen.bottom() - 14},
                          {.colour = ui::kQuietColour, .align = gfx::Align::Right, .alpha = alpha});
}

ui::Form cornerBack(const Context& context, std::function<void()> back) {
  const auto layOut = [back = std::move(back)](ui::Layout& layout) {
    if (!layout.metrics.finger) return;
    layout.add(ui::backButton(layout, "back", back));
    layout.moveBy({4, 4});
  };
  return {context.host, layOut, ui::FormStyle::Tools};
}

}  // namespace echoes::game
