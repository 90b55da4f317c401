#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gfx/actors/stances.hpp"
#include "gfx/paint/ramp.hpp"
#include "gfx/sprite_slot.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {

inline constexpr int kFlameFrames = 6;

/// The frames of the "trail" slot.
enum class TrailMark : std::uint8_t { Step, Changed, Faint, Stop };

/// A flame in values 1 to 4 of a ramp, with no outline.
[[nodiscard]] Image flameImage(int frame, const Ramp& ramp);

[[nodiscard]] std::vector<Slot> figureSlots();
/// The slot that has a body's stances beyond the basic ones.
[[nodiscard]] inline std::string posesSlotOf(const std::string& body) { return body + "_poses"; }

/// The spirit or an echo, as it is to be drawn.
struct Figure {
  Pixel feet;
  world::Facing facing = world::Facing::Right;
  Stance stance = Stance::Stand;
  /// How far the flame's tip is to the right, in pixels.
  float lean = 0;
  /// Times its usual height.
  float flame = 1;
  /// 0 is whole, and `Art::kDissolveStages` gone.
  int dissolve = 0;
  /// Only the spirit is, once it has brought every ember.
  bool crowned = false;
};

struct EchoFigure {
  Figure body;
  world::EchoKind kind;
  bool bearsWeight = true;
  /// 0 shows no countdown.
  int seconds = 0;
  /// Of the body, 0..1. The top is always solid.
  float alpha = 1;
};

void drawSpirit(const WorldCanvas& canvas, const Figure& spirit);
void drawEcho(const WorldCanvas& canvas, const EchoFigure& echo);
/// The outline of an echo that is not there yet. `alpha` is 0..1.
void drawPreview(const WorldCanvas& canvas, world::Pose pose, world::EchoKind kind, float alpha);
/// The player's best run.
void drawBestRun(const WorldCanvas& canvas, Pixel feet);

}  // namespace echoes::gfx
