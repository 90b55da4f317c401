#include "gfx/backdrops/backdrop.hpp"
#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/recolouring.hpp"

namespace echoes::gfx {
namespace {

void addSlotsOfDesign(std::vector<Slot>& slots, Theme theme) {
  using namespace design;
  const BackdropDesign& look = designOf(theme);
  const auto add = [&](std::string_view part, Rect size, int frames, std::string_view about,
                       std::function<Image(int)> paint) {
    slots.push_back(
        {slotName(theme, part), size.width, size.height, frames, std::string(about), std::move(paint)});
    slots.back().tint = [theme](Image painted, int /*frame*/, const base::Tints& tints) {
      return withAirTinted(std::move(painted), theme, tints);
    };
  };
  add("far", kFar, 1, "the sky and the main landmark; opaque. Once painted over, it is behind every room",
      [&look](int) { return look.far(Landmark::Present); });
  slots.back().standsIn = true;
  add("sky", kFar, 1, "the same with no landmark, behind each of the others; opaque",
      [&look](int) { return look.far(Landmark::Absent); });
  for (const Vista& vista : *look.vistas)
    add(vista.name, kVista, 1, vista.about, [theme, &vista](int) { return paintVista(theme, vista); });
  add("middle", kMiddle, 1, "the middle ruins; repeats sideways", [&look](int) { return look.middle(); });
  add("near", kStorey, kStoreys, "storeys of a near pillar; any stands on any other", look.storey);
  add("shafts", kShafts, 1, "light about the landmark; added to what is behind",
      [theme](int) { return paintShafts(theme); });
  add("dimming", kDimming, 1, "haze over the landmark, in levels only",
      [theme](int) { return paintDimming(theme); });
  add("mist", kMist, 1, "drifting mist; repeats sideways", [theme](int) { return paintMist(theme); });
  add("weather", kSpeck, kSpecks, "specks from far to near, two poses each",
      [theme](int frame) { return paintSpeck(theme, frame); });
  if (look.crown)
    add("crown", kStorey, 1, "the top storey of a near pillar", [&look](int) { return look.crown(); });
  if (look.hangings.strand) {
    add("hangings", kHanging, kHangings, "things that hang; each is cut short at the top",
        [theme](int frame) { return paintHanging(theme, frame); });
  }
  for (const MovingPart& mover : look.movers)
    add(mover.name, {0, 0, mover.width, mover.height}, mover.frames, mover.about, mover.paint);
}

}  // namespace

std::vector<Slot> backdropSlots() {
  std::vector<Slot> slots;
  for (const Theme theme : base::kThemes) addSlotsOfDesign(slots, theme);
  return slots;
}

}  // namespace echoes::gfx
