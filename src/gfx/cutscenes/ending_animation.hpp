#pragma once

#include <vector>

#include "gfx/backdrops/backdrop.hpp"
#include "gfx/cutscenes/cutscene_parts.hpp"
#include "gfx/sprite_slot.hpp"

/// What follows the lighting of the great lantern: the sun rises, and the echoes take their leave.
namespace echoes::gfx::ending {

/// Its cues, in steps since the lantern was lit. Here its light fills the screen, and the ending takes over
/// from the last climb.
inline constexpr int kHandOver = 170;
/// The echoes fade or, with every ember, the embers fly to their ring.
inline constexpr int kParting = 560;
/// With every ember, the spirit comes down again.
inline constexpr int kFarewell = 900;
inline constexpr int kEnd = 1160;

/// The part of either ending's picture that is dark and calm enough for words.
inline constexpr Rect kWords{60, 200, 360, 64};

/// The light that swells up to `kHandOver` and ebbs after it. Without `flashes` it is darkness instead.
void drawHandOver(Canvas& canvas, int sinceLit, bool flashes);

class Sunrise {
 public:
  /// The art must outlive it.
  Sunrise(const Art& art, bool everyEmber);

  /// The picture is `kScreen`, in the middle of the canvas.
  void draw(Canvas& target, int sinceLit) const;

 private:
  const Art* art_;
  bool everyEmber_;
  Backdrop night_;
  Foreground summit_;
};

/// The lantern and the skies.
[[nodiscard]] std::vector<Slot> slots();

}  // namespace echoes::gfx::ending
