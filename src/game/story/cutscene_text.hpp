#pragma once

#include "game/context.hpp"

/// Words over a cutscene. Each `alpha` is 0..1.
namespace echoes::game {

/// A small line and a large one, at the top of the screen.
void drawBanner(gfx::Canvas& canvas, const gfx::Art& art, std::string_view small, std::string_view large,
                float alpha);
/// Centred and wrapped, with its top at `y`. It rises a little as it fades in.
void drawStoryLine(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words, int y, float alpha);
/// In the bottom right corner.
void drawCornerPrompt(gfx::Canvas& canvas, const Context& context, Message prompt, float alpha);

}  // namespace echoes::game
