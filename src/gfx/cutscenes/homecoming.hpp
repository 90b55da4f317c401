#pragma once

#include "gfx/backdrops/backdrop.hpp"
#include "gfx/cutscenes/cutscene_parts.hpp"

/// The last level's ending: the keepers' old echoes see the lantern, come home to it, and rest.
namespace echoes::gfx::homecoming {

/// One from each side road.
inline constexpr int kKeepers = 5;

/// Its cues, in steps. On the far side, the lantern's beam finds them at their rounds.
inline constexpr int kBeam = 540;
/// The picture turns to the summit, and they walk in.
inline constexpr int kReturn = 900;
/// One after another is given a spark, which takes `kSparkSteps` to come.
inline constexpr int kFirstSpark = 1330;
inline constexpr int kStepsBetweenKeepers = 54;
inline constexpr int kSparkSteps = 50;
/// One after another fades, and its light rises to be a star.
inline constexpr int kRest = 1700;
inline constexpr int kEnd = 2200;

class Picture {
 public:
  /// The art must outlive it.
  Picture(const Art& art, bool crowned);

  /// It is `kScreen`, in the middle of the canvas.
  void draw(Canvas& target, int time) const;

 private:
  void drawFarSide(const WorldCanvas& canvas) const;
  void drawSummit(const WorldCanvas& sky) const;

  const Art* art_;
  bool crowned_;
  Backdrop farSky_;
  Foreground farSide_;
  Backdrop summitSky_;
  Foreground summit_;
};

}  // namespace echoes::gfx::homecoming
