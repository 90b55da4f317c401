#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "gfx/actors/figures.hpp"
#include "gfx/tiles/tile_view.hpp"
#include "gfx/view/lightmap.hpp"

/// What the title, the act cards, the last climb and the endings are all put together from.
namespace echoes::gfx {

/// A map as wide as the screen, from a level's glyphs: its top rows, its bottom rows, and air between.
[[nodiscard]] world::TileGrid cutsceneGrid(std::string_view roof, std::string_view ground, int rows = 17);

/// What a canvas of this size shows of a picture that is `kScreen`.
[[nodiscard]] Rect cutsceneView(Rect screen);
/// Where `area` of that picture is on such a canvas, kept inside `safe`.
[[nodiscard]] Rect cutsceneTextArea(Rect area, Rect screen, Rect safe);

/// Darkens the screen from nothing at row `clear` to `opacity` at row `dark`, and on to the screen's edge.
void shadeForWords(const WorldCanvas& canvas, Colour colour, int clear, int dark, float opacity);

/// The stone and the tiles of a map, lit by its torches and by whoever is in it.
class Foreground {
 public:
  Foreground(world::TileGrid grid, Theme theme);

  [[nodiscard]] const world::TileGrid& grid() const { return grid_; }
  void draw(const WorldCanvas& canvas, std::vector<Light> lights, const TileState& state = {}) const;
  void bakeAhead(const WorldCanvas& canvas) const { stone_.bakeAhead(canvas, grid_, theme_); }

 private:
  world::TileGrid grid_;
  Theme theme_;
  mutable StoneChunks stone_;
  mutable Lightmap lightmap_;
};

[[nodiscard]] std::vector<Light> lightsOf(const Figure& spirit, std::span<const EchoFigure> echoes);

/// `top` is the row at which the picture begins.
void drawRisingMotes(const WorldCanvas& canvas, int count, int top = 0);
/// From the step `start`, the main road's embers leave `hub` one after another for a slow wheel about it.
void drawEmberWheel(const WorldCanvas& canvas, Pixel hub, float radius, int start);
/// A ring of dots.
void drawRipple(const WorldCanvas& canvas, Pixel centre, float radius, Colour colour);
/// A point of warm light that twinkles. Its rays are `reach` pixels long, and `seed` sets their beat.
void drawStar(const WorldCanvas& canvas, Pixel at, float reach, int seed);

}  // namespace echoes::gfx
