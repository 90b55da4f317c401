#pragma once

#include "base/tints.hpp"
#include "gfx/paint/image.hpp"
#include "gfx/theme_colours.hpp"

/// A theme in a pack's own colours. Every pixel stays as bright as it was, so all that stood out still does.
namespace echoes::gfx {

[[nodiscard]] ThemeColours tinted(const ThemeColours& colours, const base::Tints& tints);

// What was painted in the theme's colours takes the tints. Accents, such as lamps and lava, take less.
[[nodiscard]] Image withAirTinted(Image backdrop, Theme theme, const base::Tints& tints);
[[nodiscard]] Image withStoneTinted(Image masonry, Theme theme, const base::Tints& tints);

}  // namespace echoes::gfx
