#include "gfx/cutscenes/great_lantern.hpp"

#include "gfx/backdrops/backdrop_design.hpp"
#include "gfx/cutscenes/cutscene_parts.hpp"
#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

/// The middle of a frame is the middle of the glass.
constexpr Rect kLanternFrame{0, 0, 64, 96};
constexpr Rect kGreatFlame{0, 0, 26, 38};
constexpr Rect kGreatGlow{0, 0, 440, 300};
constexpr int kGreatFlameFrames = 8;
constexpr float kGlassReach = 20;

/// Of the glass, at a height measured down from its middle. It swells like the spirit's own.
float glassHalfWidth(float y) { return 23 - y * y / 75 - y / 14; }

bool isGlass(float x, float y) { return std::abs(y) < kGlassReach && x < glassHalfWidth(y); }

/// `x` is the distance from the axis.
bool isBronze(float x, float y) {
  if (isGlass(x, y)) {
    const float across = x / glassHalfWidth(y);
    const bool spandrel = y < -9 && archDistance(x, y + 6, 12, 1.15F) > 0 && across < .66F;
    return x > glassHalfWidth(y) - 2.5F || std::abs(across - .62F) < .05F || spandrel;
  }
  const float up = -y - kGlassReach;
  const float down = y - kGlassReach;
  const bool eave = (up >= 0 && up < 3 && x < 26) || (up >= 3 && up < 6 && x > 23 + (up - 3) && x < 27);
  const bool dome = up >= 3 && up < 17 && x < 3 + 19 * std::pow(1 - (up - 3) / 14, 1.5F);
  const bool ring = std::abs(lengthOf(x, up - 21) - 4) < 1.2F;
  const bool foot =
      down >= 0 && ((down < 3 && x < 20) || (down < 7 && std::abs(x - 16) < 3.5F - down * .45F));
  return eave || dome || ring || foot;
}

/// Light to be added to whatever is behind: a halo, and spokes.
Image paintGreatGlow(int /*frame*/) {
  constexpr Ramp kGlow{0x000000, 0x0e0602, 0x1e0d04, 0x321606, 0x4a2208, 0x66320c, 0x884612, 0xb0601c};
  return Image::painted(kGreatGlow.width, kGreatGlow.height, [&](int column, int row) {
    const float x = toFloat(column - kGreatGlow.width / 2) + .5F;
    const float y = toFloat(row - kGreatGlow.height / 2) + .5F;
    const float near = std::max(0.F, 1 - lengthOf(x * 2 / kGreatGlow.width, y * 2 / kGreatGlow.height));
    const float spoke = smoothstep(std::cos(std::atan2(x, y) * 12) * 2 + .5F);
    return kGlow.dithered(near * (3.2F + near * 3.6F + spoke * 1.7F), column, row);
  });
}

void drawLanternChain(const WorldCanvas& canvas, Pixel ring, Colour colour) {
  for (int y = ring.y; y > canvas.view.y - 6; y -= 8) {
    canvas.fill({ring.x - 3, y - 7, 6, 8}, palette::kInk);
    canvas.target.outline(Rect{ring.x - 2, y - 6, 4, 6}.movedBy(Pixel{} - canvas.view.corner()), colour);
    canvas.fill({ring.x - 1, y - 2, 2, 6}, scaled(colour, 1.25F));
  }
}

void drawFarLantern(const WorldCanvas& canvas, const GreatLantern& lantern) {
  const Sprite& cold = canvas.art.sprite("great_lantern");
  const Pixel half = (vecOf(Pixel{cold.width(), cold.height()}) * (lantern.scale / 2)).rounded();
  const Pixel corner = lantern.at - half - canvas.view.corner();
  const int thickness = roundToInt(lantern.scale * 2) * 2;
  canvas.target.fill({corner.x + half.x - thickness / 2, 0, thickness, corner.y + 2}, palette::kIron[1]);
  canvas.target.drawScaled(cold.sheet(), cold.part(0), {corner.x, corner.y, 2 * half.x, 2 * half.y},
                           {.smooth = true});
}

}  // namespace

Image paintGreatLantern(int frame) {
  const bool lit = frame == 1;
  const auto placeOf = [](int column, int row) {
    return Vec2{toFloat(column - kLanternFrame.width / 2) + .5F,
                toFloat(row - kLanternFrame.height / 2) + .5F};
  };
  const Mask bronze(kLanternFrame.width, kLanternFrame.height, [&](int column, int row) {
    const Vec2 at = placeOf(column, row);
    return isBronze(std::abs(at.x), at.y);
  });
  const Ramp& metal = lit ? palette::kBronze : palette::kIron;
  const Image body = Image::painted(kLanternFrame.width, kLanternFrame.height, [&](int column, int row) {
    const Vec2 at = placeOf(column, row);
    if (bronze.at(column, row)) {
      const float bevel = bronze.edge(column, row, 0, -1) * 1.4F + bronze.edge(column, row, -1, 0) * .7F -
                          bronze.edge(column, row, 0, 1) * .7F;
      const float rib = at.y < -kGlassReach - 3 ? std::cos(at.x * 22 / (at.y + kGlassReach + 20)) * .45F : 0;
      return metal.nearest(std::min((lit ? 1.4F : 1.1F) + bevel + rib - at.x / 50, 3.F));
    }
    if (!isGlass(std::abs(at.x), at.y)) return Colour{};
    if (lit) return palette::kAmber.dithered(3.7F - lengthOf(at.x, at.y - 6) / 11, column, row);
    const bool glint = std::abs(at.x + at.y * .6F + 9) < 2 || std::abs(at.x + at.y * .6F + 3) < .6F;
    return mix(palette::kInk, palette::kCyan[0], glint ? .8F : .3F);
  });
  return body.outlined(palette::kInk).cropped(kLanternFrame.movedBy({1, 1}));
}

void drawGreatLantern(const WorldCanvas& canvas, const GreatLantern& lantern) {
  const auto [at, blaze, scale] = lantern;
  if (scale < 1) {
    drawFarLantern(canvas, lantern);
    return;
  }
  drawLanternChain(canvas, at - Pixel{0, kLanternFrame.height / 2},
                   mix(palette::kIron[2], palette::kBronze[2], blaze));
  if (blaze < 1) canvas.centre("great_lantern", 0, at);
  if (blaze == 0) return;
  canvas.centre("great_lantern", 1, at, {.alpha = blaze});
  canvas.centre("great_flame", canvas.time / 6, at + Pixel{0, 1}, {.alpha = blaze});
}

void drawGreatGlow(const WorldCanvas& canvas, Pixel lantern, float strength) {
  const float breath = .9F + .1F * std::sin(toFloat(canvas.time) / 50);
  if (strength > 0)
    canvas.centre("great_glow", 0, lantern, {.blend = Blend::Add, .alpha = strength * breath});
}

float blazeAfter(int steps) { return fadeIn(steps, 0, 70); }

void drawPeals(const WorldCanvas& canvas, Pixel lantern, int sinceLit) {
  constexpr int kPealSteps = 150;
  for (int peal = 0; peal < 3; ++peal) {
    const float life = toFloat(sinceLit - peal * 24) / kPealSteps;
    if (life <= 0 || life >= 1) continue;
    drawRipple(canvas, lantern, 24 + 290 * life * (2 - life),
               faded(palette::kAmber[4 - peal], (1 - life) * .7F));
  }
}

std::vector<Slot> ending::slots() {
  return {{"ending_sky", kScreen.width, kScreen.height, 1, "the sunrise of the ending",
           [](int) { return design::daybreak(false); }},
          {"ending_sky_embers", kScreen.width, kScreen.height, 1,
           "the sunrise of the ending, with every ember found", [](int) { return design::daybreak(true); }},
          {"great_lantern", kLanternFrame.width, kLanternFrame.height, 2,
           "the lantern of the ending: cold; lit", paintGreatLantern},
          {"great_glow", kGreatGlow.width, kGreatGlow.height, 1,
           "the lit great lantern's light, which is added to what is behind it", paintGreatGlow},
          {"great_flame", kGreatFlame.width, kGreatFlame.height, kGreatFlameFrames,
           "the great lantern's flame", [](int frame) {
             return paintTeardropFlame(kGreatFlame.width, kGreatFlame.height,
                                       toFloat(frame) / kGreatFlameFrames, palette::kFire);
           }}};
}

}  // namespace echoes::gfx
