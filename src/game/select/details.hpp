#pragma once

#include "game/select/catalogue.hpp"

namespace echoes::game {

/// A panel with a listing's name and its records, or else its remark.
void drawDetails(gfx::Canvas& canvas, const Context& context, const Listing& listing, gfx::Rect panel,
                 int time);

/// The first lines of the text when it is wrapped to `width`, with "…" if there are more.
[[nodiscard]] std::string firstLinesOf(std::string_view words, int width, int most);

}  // namespace echoes::game
