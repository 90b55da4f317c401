#pragma once

#include "gfx/actors/figure_art.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {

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

void drawSpirit(const WorldCanvas& worldCanvas, const Figure& spirit);
void drawEcho(const WorldCanvas& worldCanvas, const EchoFigure& echo);
/// The outline of an echo that is not there yet. `alpha` is 0..1.
void drawPreview(const WorldCanvas& worldCanvas, world::Pose pose, world::EchoKind kind, float alpha);
/// The player's best run.
void drawBestRun(const WorldCanvas& worldCanvas, Pixel feet);

}  // namespace echoes::gfx
