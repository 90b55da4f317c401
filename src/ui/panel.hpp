#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "gfx/text/font.hpp"

/// The look that every menu, dialog and notice shares. Each `alpha` is 0..1.
namespace echoes::ui {

inline constexpr gfx::Colour kTextColour = gfx::palette::kPaper;
inline constexpr gfx::Colour kChosenColour = gfx::palette::kAmber[3];
inline constexpr gfx::Colour kQuietColour = gfx::palette::kIron[3];
inline constexpr gfx::Colour kDisabledColour = gfx::palette::kIron[2];
inline constexpr gfx::Colour kGoodColour = gfx::palette::kMint[3];
inline constexpr gfx::Colour kWarningColour = gfx::palette::kLetters[0][3];
/// The darkest ground, under what must be read.
inline constexpr gfx::Colour kWellColour = gfx::rgb(0x0b0a16);

/// From a panel's edge to what it holds.
inline constexpr int kPanelPadding = 10;
/// What a title takes off the top of a panel.
inline constexpr int kPanelTitleHeight = 36;

/// The text with a line feed wherever it must break to fit `width`. If that makes too many lines, the last
/// one that is kept ends in "…".
[[nodiscard]] std::string wrapped(std::string_view text, int width,
                                  int mostLines = std::numeric_limits<int>::max());

/// Darkens all that has been drawn, so that a panel stands out.
void drawDimming(gfx::Canvas& canvas, float alpha = 1);
/// Dark glass in a bronze frame, like the lantern.
void drawPanel(gfx::Canvas& canvas, gfx::Rect area, float alpha = 1);
/// A plain dark strip with a thin rim, for a notice or a label.
void drawPlaque(gfx::Canvas& canvas, gfx::Rect area, gfx::Colour rim, float alpha = 1);
/// A plaque's rim alone.
void drawRim(gfx::Canvas& canvas, gfx::Rect area, gfx::Colour rim, float alpha = 1);
/// A line that fades out at both ends, with a diamond in its middle.
void drawRule(gfx::Canvas& canvas, gfx::Pixel middle, int width, float alpha = 1);
/// The warm band behind whatever is chosen.
void drawGlow(gfx::Canvas& canvas, gfx::Rect area, float alpha = 1);
/// The small flame that points at a choice. `time` is in steps.
void drawCursorFlame(gfx::Canvas& canvas, gfx::Pixel foot, int time, float alpha = 1);
/// A note beside the thing that it is about, and inside the canvas.
void drawTip(gfx::Canvas& canvas, const gfx::Font& font, std::string_view tip, gfx::Rect about);

}  // namespace echoes::ui
