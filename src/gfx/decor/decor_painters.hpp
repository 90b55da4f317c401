#pragma once

#include "gfx/paint/image.hpp"
#include "gfx/theme_colours.hpp"

/// Each paints one look of a kind of decoration, in a theme's colours, to stand in the middle of its frame.
namespace echoes::gfx::decor {

/// Stone that stands a little way back, in the haze: values 0 to 5.
[[nodiscard]] Ramp wornStoneOf(Theme theme);

[[nodiscard]] Image sign(Theme theme, int look);
[[nodiscard]] Image plant(Theme theme, int look);
[[nodiscard]] Image vine(Theme theme, int look);
[[nodiscard]] Image chain(Theme theme, int look);
[[nodiscard]] Image banner(Theme theme, int look);
[[nodiscard]] Image column(Theme theme, int look);
[[nodiscard]] Image statue(Theme theme, int look);
[[nodiscard]] Image urn(Theme theme, int look);
[[nodiscard]] Image window(Theme theme, int look);

// Of these, look 1 is for once the secret is found.
[[nodiscard]] Image bench(Theme theme, int look);
[[nodiscard]] Image bell(Theme theme, int look);
[[nodiscard]] Image niche(Theme theme, int look);
[[nodiscard]] Image bud(Theme theme, int look);

[[nodiscard]] Image perch(Theme theme, int look);
[[nodiscard]] Image bird(int frame);

}  // namespace echoes::gfx::decor
