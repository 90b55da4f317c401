#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/art.hpp"

namespace echoes::gfx {

/// A caption's text as it is wrapped. It keeps to the lowest fifth of the screen, and ends in "…" if it must.
[[nodiscard]] std::vector<std::string> captionLines(Rect screen, std::string_view text);
/// A hint or a prompt at the foot of the screen, between flourishes.
void drawCaption(Canvas& canvas, const Art& art, std::string_view text, float alpha = 1);
/// The same, wrapped already, centred in `area` from its top. The flourishes are left out if they do not fit.
void drawCaption(Canvas& canvas, const Art& art, std::span<const std::string> lines, Rect area, float alpha);

/// In the top right corner of `area`, clear of the HUD.
void drawLevelName(Canvas& canvas, const Art& art, std::string_view name, float alpha = 1,
                   Rect area = kScreen);

[[nodiscard]] std::vector<Slot> hudSlots();

}  // namespace echoes::gfx
