#pragma once

#include <vector>

#include "gfx/actors/figures.hpp"
#include "gfx/sprite_slot.hpp"

/// What happens in the ending: the spirit cannot reach the great lantern, and its echoes lift it there.
namespace echoes::gfx::ending {

/// Its cues, in steps. The spirit is on the summit, and jumps in vain.
inline constexpr int kArrival = 232;
/// One echo after another slips in beneath it.
inline constexpr int kFirstLift = 540;
inline constexpr int kStepsBetweenLifts = 56;
inline constexpr int kBearers = 4;
inline constexpr int kKindling = 830;
/// The echoes fade or, with every ember, the embers fly to their ring.
inline constexpr int kParting = 1130;
/// With every ember, the spirit comes down again.
inline constexpr int kFarewell = 1460;
inline constexpr int kEnd = 1720;

/// The middle of the lantern's glass.
inline constexpr Pixel kLantern{240, 92};

struct Figures {
  Figure spirit;
  std::vector<EchoFigure> echoes;
};
[[nodiscard]] Figures figuresAt(int time, bool everyEmber);

/// How far the lantern has caught, 0..1.
[[nodiscard]] float blaze(int time);
void drawLantern(const WorldCanvas& canvas);

/// The lantern and the skies.
[[nodiscard]] std::vector<Slot> slots();

}  // namespace echoes::gfx::ending
