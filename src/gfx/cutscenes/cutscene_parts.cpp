#include "gfx/cutscenes/cutscene_parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gfx/cutscenes/summit.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {

world::TileGrid cutsceneGrid(std::string_view roof, std::string_view ground, int rows) {
  constexpr int kColumns = kScreen.width / kTile;
  world::TileGrid grid(kColumns, rows);
  const auto lay = [&](std::string_view glyphs, int first) {
    for (const char glyph : glyphs) {
      grid.set({first % kColumns, first / kColumns}, world::tileOfGlyph(glyph).value());
      ++first;
    }
  };
  lay(roof, 0);
  lay(ground, kColumns * rows - static_cast<int>(ground.size()));
  return grid;
}

Rect cutsceneView(Rect screen) {
  // A low screen loses its foot sooner than the logo's top.
  constexpr int kMostCutOff = 8;
  return screen.movedBy(
      {(kScreen.width - screen.width) / 2, std::min((kScreen.height - screen.height) / 2, kMostCutOff)});
}

Rect cutsceneTextArea(Rect area, Rect screen, Rect safe) {
  const Rect room = safe.grownBy(-4);
  const Rect shown = area.movedBy(Pixel{} - cutsceneView(screen).corner());
  return shown.movedBy({0, std::min(0, room.bottom() - shown.bottom())}).clippedTo(room);
}

void shadeForWords(const WorldCanvas& canvas, Colour colour, int clear, int dark, float opacity) {
  const Rect view = canvas.view;
  const int step = dark > clear ? 1 : -1;
  for (int y = clear; y >= view.y && y < view.bottom(); y += step) {
    canvas.fill({view.x, y, view.width, 1},
                faded(colour, opacity * smoothstep(toFloat(y - clear) / toFloat(dark - clear))));
  }
}

Foreground::Foreground(world::TileGrid grid, Theme theme)
    : grid_(std::move(grid)), theme_(theme), lightmap_(kThemeColours[theme].haze[3]) {}

void Foreground::draw(const WorldCanvas& canvas, std::vector<Light> lights, const TileState& state) const {
  const TileView tiles{canvas, grid_, state};
  drawTilesBehindStone(tiles);
  stone_.draw(canvas, grid_, theme_);
  addLightsOfTiles(tiles, lights);
  lightmap_.draw(canvas.target, canvas.view, lights, stone_, true);
  drawTiles(tiles);
}

std::vector<Light> lightsOf(const Figure& spirit, std::span<const EchoFigure> echoes) {
  std::vector<Light> lights{{spirit.feet - Pixel{0, 8}, 56, palette::kAmber[2], 1}};
  for (const EchoFigure& echo : echoes)
    lights.push_back({echo.body.feet - Pixel{0, 6}, 32, rampOfEcho(echo.kind)[2], .5F});
  return lights;
}

void drawRisingMotes(const WorldCanvas& canvas, int count, int top) {
  for (int mote = 0; mote < count; ++mote) {
    const float life = toFloat((canvas.time + mote * 97) % 600) / 600;
    const Vec2 at{hashed(mote, 1) * kScreen.width + std::sin(life * 9 + toFloat(mote)) * 7,
                  toFloat(top) + 130 + hashed(mote, 2) * 130 - life * 130};
    canvas.dot(at.rounded(), faded(palette::kGold[4], std::sin(life * kPi)));
  }
}

void drawEmberWheel(const WorldCanvas& canvas, Pixel hub, float radius, int start) {
  for (int ember = 0; ember < summit::kLevelsBelow; ++ember) {
    const float flown = fadeIn(canvas.time, start + ember * 10, 110);
    if (flown == 0) return;
    const float angle = toFloat(ember) / summit::kLevelsBelow * kTau - toFloat(canvas.time) / 500;
    const Vec2 place = vecOf(hub) + Vec2{std::cos(angle), std::sin(angle)} * radius;
    const Vec2 swerve = Vec2{std::cos(angle), -.3F} * (std::sin(flown * kPi) * 40);
    canvas.centre("ember", canvas.time / 12 + ember, (between(vecOf(hub), place, flown) + swerve).rounded());
  }
}

void drawRipple(const WorldCanvas& canvas, Pixel centre, float radius, Colour colour) {
  const int dots = roundToInt(radius * 3);
  for (int dot = 0; dot < dots; ++dot) {
    const float angle = toFloat(dot) / toFloat(dots) * kTau;
    const Pixel at = centre + (Vec2{std::cos(angle), std::sin(angle)} * radius).rounded();
    canvas.fill({at.x, at.y, 2, 2}, colour);
  }
}

void drawStar(const WorldCanvas& canvas, Pixel at, float reach, int seed) {
  const float ray = reach * (.85F + .15F * std::sin(toFloat(canvas.time) / 17 + toFloat(seed) * 2));
  for (int out = roundToInt(ray); out > 0; --out) {
    const Colour colour = faded(palette::kAmber[out < 3 ? 4 : 3], .3F);
    canvas.fill({at.x - out, at.y, 2 * out + 1, 1}, colour);
    canvas.fill({at.x, at.y - out, 1, 2 * out + 1}, colour);
  }
  canvas.fill(Rect{at.x, at.y, 1, 1}.grownBy(2), faded(palette::kAmber[2], .25F));
  canvas.fill(Rect{at.x, at.y, 1, 1}.grownBy(1), faded(palette::kAmber[4], .8F));
  canvas.dot(at, palette::kWhite);
}

}  // namespace echoes::gfx
