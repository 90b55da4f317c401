#include "gfx/backdrops/backdrop_design.hpp"

#include <algorithm>

namespace echoes::gfx::vista {

const Vista& vistaOf(Theme theme) {
  constexpr std::array kVistas{mossgate, cistern, mirrorCourt, cinderDeep, firstLight};
  static_assert(kVistas.size() == kThemes.size());
  return kVistas[static_cast<std::size_t>(theme)]();
}

std::string slotName(Theme theme, std::string_view part) {
  std::string name(infoOf(theme).name);
  std::ranges::replace(name, '-', '_');
  return name.append("_").append(part);
}

}  // namespace echoes::gfx::vista
