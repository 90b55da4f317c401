#pragma once

#include "gfx/art.hpp"
#include "ui/panel.hpp"

namespace echoes::game {

using ui::drawCursorFlame;
using ui::drawDimming;
using ui::drawGlow;
using ui::drawPanel;
using ui::drawPlaque;
using ui::drawRule;
using ui::kChosenColour;
using ui::kDisabledColour;
using ui::kGoodColour;
using ui::kPanelPadding;
using ui::kPanelTitleHeight;
using ui::kQuietColour;
using ui::kTextColour;
using ui::kWarningColour;

[[nodiscard]] constexpr gfx::Rect centredOnScreen(int width, int height) {
  return {(gfx::kScreen.width - width) / 2, (gfx::kScreen.height - height) / 2, width, height};
}

inline void drawPanelTitle(gfx::Canvas& canvas, const gfx::Art& art, gfx::Rect panel, std::string_view title,
                           float alpha = 1) {
  const int room = panel.width - 2 * kPanelPadding;
  const bool fits = gfx::textWidth(title, gfx::TextSize::Heading) <= room;
  const gfx::TextSize size = fits ? gfx::TextSize::Heading : gfx::TextSize::Body;
  const int middle = panel.x + panel.width / 2;
  art.font().draw(canvas, gfx::ellipsised(title, room, size),
                  {middle, panel.y + 17 - gfx::capitalHeight(size) / 2},
                  {.colour = kChosenColour, .align = gfx::Align::Centre, .size = size, .alpha = alpha});
  drawRule(canvas, {middle, panel.y + kPanelTitleHeight - 5}, room, alpha);
}

inline void drawFooter(gfx::Canvas& canvas, const gfx::Art& art, std::string_view prompts, float alpha = 1) {
  art.font().draw(canvas, prompts, {canvas.bounds().width / 2, canvas.bounds().height - 14},
                  {.colour = kQuietColour, .align = gfx::Align::Centre, .alpha = alpha});
}

}  // namespace echoes::game
