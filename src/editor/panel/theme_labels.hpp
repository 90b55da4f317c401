#pragma once

#include "base/theme.hpp"
#include "base/translation.hpp"
#include "gfx/paint/rect.hpp"

namespace echoes::editor {

inline constexpr base::PerTheme<Message> kThemeLabels{
    msg("Mossgate"), msg("Cistern"),   msg("Mirror Court"), msg("Cinder Deep"), msg("First Light"),
    msg("Sandfall"), msg("Playhouse"), msg("Cloud Garden"), msg("Rimehold"),    msg("Far Side")};

/// The name in files of the theme before or after this one. `direction` is -1 or 1.
[[nodiscard]] inline std::string_view nameOfThemeBeside(base::Theme theme, int direction) {
  return base::kThemeNames.all()[gfx::floorMod(static_cast<int>(theme) + direction, base::kThemes.size())];
}

}  // namespace echoes::editor
