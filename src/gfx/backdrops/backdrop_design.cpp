#include "gfx/backdrops/backdrop_design.hpp"

#include <algorithm>

namespace echoes::gfx::design {

const BackdropDesign& designOf(Theme theme) {
  constexpr std::array kDesigns{mossgate, cistern, mirrorCourt, cinderDeep, firstLight};
  static_assert(kDesigns.size() == kThemes.size());
  return kDesigns[static_cast<std::size_t>(theme)]();
}

std::string slotName(Theme theme, std::string_view part) {
  std::string name(infoOf(theme).name);
  std::ranges::replace(name, '-', '_');
  return name.append("_").append(part);
}

}  // namespace echoes::gfx::design
