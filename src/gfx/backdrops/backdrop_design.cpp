#include "gfx/backdrops/backdrop_design.hpp"

#include <algorithm>

namespace echoes::gfx::design {

const BackdropDesign& designOf(Theme theme) {
  constexpr base::PerTheme kDesigns{mossgate, cistern, mirrorCourt, cinderDeep, firstLight};
  return kDesigns[theme]();
}

std::string slotName(Theme theme, std::string_view part) {
  std::string name(base::kThemeNames[theme]);
  std::ranges::replace(name, '-', '_');
  return name.append("_").append(part);
}

}  // namespace echoes::gfx::design
