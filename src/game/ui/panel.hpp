#pragma once

#include <string_view>

#include "gfx/art.hpp"

/// The look that every menu, dialog and notice shares. Each `alpha` is 0..1.
namespace echoes::game {

inline constexpr gfx::Colour kTextColour = gfx::palette::kPaper;
inline constexpr gfx::Colour kChosenColour = gfx::palette::kAmber[3];
inline constexpr gfx::Colour kQuietColour = gfx::palette::kIron[3];
inline constexpr gfx::Colour kDisabledColour = gfx::palette::kIron[2];
inline constexpr gfx::Colour kGoodColour = gfx::palette::kMint[3];
inline constexpr gfx::Colour kWarningColour = gfx::palette::kLetters[0][3];

/// From a panel's edge to what it holds.
inline constexpr int kPanelPadding = 10;
/// What `drawPanelTitle` takes off the top of a panel.
inline constexpr int kPanelTitleHeight = 36;

[[nodiscard]] constexpr gfx::Rect centredOnScreen(int width, int height) {
  return {(gfx::kScreen.width - width) / 2, (gfx::kScreen.height - height) / 2, width, height};
}

/// Darkens all that has been drawn, so that a panel stands out.
void drawDimming(gfx::Canvas& canvas, float alpha = 1);
/// Dark glass in a bronze frame, like the lantern.
void drawPanel(gfx::Canvas& canvas, gfx::Rect area, float alpha = 1);
/// A heading over a rule. It is set smaller if it is too long.
void drawPanelTitle(gfx::Canvas& canvas, const gfx::Art& art, gfx::Rect panel, std::string_view title,
                    float alpha = 1);
/// A plain dark strip with a thin rim, for a notice or a label.
void drawPlaque(gfx::Canvas& canvas, gfx::Rect area, gfx::Colour rim, float alpha = 1);
/// A line that fades out at both ends, with a diamond in its middle.
void drawRule(gfx::Canvas& canvas, gfx::Pixel middle, int width, float alpha = 1);
/// The warm band behind whatever is chosen.
void drawGlow(gfx::Canvas& canvas, gfx::Rect area, float alpha = 1);
/// The small flame that points at a choice. `time` is in steps.
void drawCursorFlame(gfx::Canvas& canvas, gfx::Pixel foot, int time, float alpha = 1);
/// A line of prompts along the foot of the screen, such as "Z choose   Esc back".
void drawFooter(gfx::Canvas& canvas, const gfx::Art& art, std::string_view prompts, float alpha = 1);

}  // namespace echoes::game
