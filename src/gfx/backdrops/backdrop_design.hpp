#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gfx/backdrops/layer.hpp"
#include "gfx/paint/plants.hpp"
#include "gfx/theme_colours.hpp"
#include "gfx/view/coordinates.hpp"

/// The pictures of the backdrop. Their coordinates are the screen's, for a camera at rest at the foot of a
/// map.
namespace echoes::gfx::design {

/// The sky and the landmark: opaque, and larger than the screen by as far as it ever scrolls.
inline constexpr Rect kFar{-80, -40, 640, 310};
/// Another landmark, which stands before the bare sky.
inline constexpr Rect kVista{50, -40, 380, 290};
/// Ruins that repeat from side to side.
inline constexpr Rect kMiddle{-208, 60, 896, 230};
/// One storey of a pillar, about its axis. Any storey can stand on any other.
inline constexpr Rect kStorey{-112, 0, 224, 256};
inline constexpr int kStoreys = 4;
/// Light in the air about the landmark.
inline constexpr Rect kShafts{140, 0, 240, 230};
/// Haze over the landmark in a level, where it must not outshine whoever passes in front of it.
inline constexpr Rect kDimming{120, -20, 240, 220};
/// A bank of mist that repeats from side to side.
inline constexpr Rect kMist{0, 196, 512, 74};
inline constexpr Rect kHanging{0, 0, 15, 160};
inline constexpr int kHangings = 6;
inline constexpr Rect kSpeck{0, 0, 5, 12};
inline constexpr int kSpecks = 6;

/// Something in the far layer that moves. Unless it flies, it is part of the main landmark.
struct MovingPart {
  std::string_view name;
  std::string_view about;
  int width;
  int height;
  int frames;
  Image (*paint)(int frame);
  int stepsPerFrame;
  /// A corner for each copy.
  std::span<const Pixel> places;
  /// Pixels a step to the right, for what flies round and round.
  float speed = 0;
};

struct Weather {
  /// Three sizes, from far to near, of two poses each, as sprite text.
  std::array<std::string_view, kSpecks> specks;
  Ramp colours;
  /// On a screen.
  int count;
  /// Of the nearest, in pixels a step.
  Vec2 velocity;
  /// How far each wanders from its line.
  float flutter;
};

/// Beams that fan out downward from a point.
struct Shafts {
  Vec2 source;
  /// Pixels sideways for each pixel down.
  float slant;
  /// Half their width at the source, and the pixels down over which that doubles.
  float halfWidth;
  float spread;
  float opacity;
};

/// What hangs in front of the ruins: a strand, or a chain with something on its end.
struct Hangings {
  /// Null under an open sky, where nothing hangs.
  plants::Plant strand;
  /// Sprite text in values 0 to 4.
  std::string_view pendant;
};

/// A landmark that takes the place of an act's main one for part of the way.
struct Vista {
  std::string_view name;
  std::string_view about;
  /// It settles its own planes, in the air of the act's far layer.
  void (*paint)(Layer& layer);
};
/// An act's, besides its main landmark.
using Vistas = std::array<Vista, 3>;

/// Whether a far layer is painted with its landmark, or bare, for a vista to stand in.
enum class Landmark : std::uint8_t { Absent, Present };

/// Everything that tells one act's backdrop from another's.
struct BackdropDesign {
  Image (*far)(Landmark landmark);
  Air air;
  Paints paints;
  const Vistas* vistas;
  Image (*middle)();
  Image (*storey)(int variant);
  std::span<const MovingPart> movers;
  Shafts shafts;
  /// Laid over the landmark in a level. Its hue is between the landmark's and the haze's, or the light goes
  /// grey.
  Colour dimming;
  Hangings hangings;
  Weather weather;
  /// The top storey of pillars that end under an open sky. Null if they go on up.
  Image (*crown)() = nullptr;
};

[[nodiscard]] const BackdropDesign& mossgate();
[[nodiscard]] const BackdropDesign& cistern();
[[nodiscard]] const BackdropDesign& mirrorCourt();
[[nodiscard]] const BackdropDesign& cinderDeep();
[[nodiscard]] const BackdropDesign& firstLight();
[[nodiscard]] const BackdropDesign& sandfall();
[[nodiscard]] const BackdropDesign& playhouse();
[[nodiscard]] const BackdropDesign& cloudGarden();
[[nodiscard]] const BackdropDesign& rimehold();
[[nodiscard]] const BackdropDesign& farSide();
[[nodiscard]] const BackdropDesign& designOf(Theme theme);

/// Where the sun of the last act stands, in its ring.
inline constexpr Vec2 kSun{240, 92};
/// The last act's far layer once the sun is up, at the size of the screen.
[[nodiscard]] Image daybreak(bool ringMended);

/// Such as "mirror_court_far".
[[nodiscard]] std::string slotName(Theme theme, std::string_view part);

[[nodiscard]] Image paintVista(Theme theme, const Vista& vista);
[[nodiscard]] Image paintShafts(Theme theme);
[[nodiscard]] Image paintDimming(Theme theme);
[[nodiscard]] Image paintMist(Theme theme);
[[nodiscard]] Image paintHanging(Theme theme, int variant);
[[nodiscard]] Image paintSpeck(Theme theme, int frame);

inline constexpr Rect kBird{0, 0, 7, 4};
inline constexpr int kBirdFrames = 4;
[[nodiscard]] Image paintBird(Colour colour, int frame);

/// Fades the lowest rows away, so that a layer has no edge where it ends.
[[nodiscard]] Image melted(Image layer);

}  // namespace echoes::gfx::design
