#pragma once

#include "game/context.hpp"

/// Words over a cutscene. Each `alpha` is 0..1.
namespace echoes::game {

/// A small line and a large one, at the top of the screen.
void drawBanner(gfx::Canvas& canvas, const Context& context, std::string_view small, std::string_view large,
                float alpha);
/// Centred and wrapped, with its top at `y`. It rises a little as it fades in.
void drawStoryLine(gfx::Canvas& canvas, const Context& context, std::string_view words, int y, float alpha);
/// In the bottom right corner.
void drawCornerPrompt(gfx::Canvas& canvas, const Context& context, Message prompt, float alpha);

/// For a finger, a way back in the top left corner. For keys and pads it is empty.
[[nodiscard]] ui::Form cornerBack(const Context& context, std::function<void()> back);

}  // namespace echoes::game
