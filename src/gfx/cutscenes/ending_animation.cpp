#include "gfx/cutscenes/ending_animation.hpp"

#include <array>
#include <cstdlib>

#include "gfx/cutscenes/cutscene_maps.hpp"
#include "gfx/cutscenes/great_lantern.hpp"
#include "gfx/cutscenes/summit.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/palette.hpp"

namespace echoes::gfx::ending {
namespace {

/// With every ember the pile comes down again, and the spirit lands on the first of its echoes.
constexpr int kUnpiling = kParting - 120;
constexpr auto kHomecoming = std::to_array<WalkKeyframe>({{kFarewell, summit::kWick},
                                                          {kFarewell + 40, summit::kWick},
                                                          {kFarewell + 90, summit::kTop - Pixel{0, 12}, 22}});

int stageOf(float gone) { return roundToInt(gone * Art::kDissolveStages); }

Figure spiritAtSunrise(int time, bool everyEmber) {
  Figure spirit = figureOnWalk(kHomecoming, time);
  spirit.dissolve = stageOf(everyEmber ? 1 - fadeIn(time, kFarewell, 30) : 1);
  spirit.crowned = true;
  return spirit;
}

Figure bearerAtSunrise(int bearer, int time, bool everyEmber) {
  const auto placeAt = [&](int when) {
    return summit::placeOfBearer(bearer, summit::kLiftSteps - (everyEmber ? when - kUnpiling : 0));
  };
  const Vec2 feet = placeAt(time);
  const float walked = feet.x - placeAt(time - 1).x;
  Figure figure{.feet = feet.rounded()};
  const bool walks = std::abs(walked) > .1F;
  if (walks ? walked < 0 : feet.x > summit::kTop.x) figure.facing = world::Facing::Left;
  if (floorMod(time + bearer * 53, 230) < 7) figure.stance = Stance::Blink;
  if (walks) figure.stance = runStance(time / 3 + bearer);
  // One that carries another has no room for its flame.
  const bool piled = !everyEmber || time < kUnpiling + summit::kLiftSteps;
  if (piled ? bearer > 0 : bearer == 0 && time >= kHomecoming.back().time) figure.flame = 0;
  if (!everyEmber) {
    const float gone = fadeIn(time, kParting + 20 + bearer * 12, 50);
    figure.dissolve = stageOf(gone);
    figure.feet.y -= roundToInt(gone * 10);
  } else if (const int beat = floorMod(time - kHomecoming.back().time - (bearer + 1) / 2 * 5, 120);
             bearer > 0 && time >= kHomecoming.back().time && beat < 24) {
    figure.feet.y -= beat * (24 - beat) / 14;
  }
  return figure;
}

/// What is left of each echo that has faded drifts up into the lantern.
void drawPartingSparks(const WorldCanvas& canvas) {
  for (int bearer = 0; bearer < summit::kLevelsBelow; ++bearer) {
    const float flown = fadeIn(canvas.time, kParting + 50 + bearer * 12, 130);
    if (flown == 0 || flown == 1) continue;
    const Vec2 from = summit::placeOfBearer(bearer, summit::kLiftSteps) - Vec2{0, 14};
    const Vec2 swerve{(from.x - summit::kTop.x) * 8 * flown * (1 - flown), 0};
    drawStar(canvas, (between(from, vecOf(summit::kLantern), flown) + swerve).rounded(), 3, bearer);
  }
}

/// A wider view sees the sky's sides mirrored. A taller one sees it deepen into the last of the night above,
/// and cloud below.
void drawDaybreak(const WorldCanvas& canvas, const Sprite& sky, float alpha) {
  constexpr int kBlendedRows = 40;
  constexpr int kRowsToNight = 260;
  const Rect view = canvas.view;
  for (int copy = floorDiv(view.x, kScreen.width); copy * kScreen.width < view.right(); ++copy) {
    canvas.draw(sky, 0, {copy * kScreen.width, 0}, {.alpha = alpha, .flip = copy % 2 != 0});
  }
  if (view.y >= 0) return;
  const Colour zenith = sky.sheet().image().at(kScreen.width / 3, 0);
  for (int y = view.y; y < kBlendedRows; ++y) {
    const Colour colour =
        mix(zenith, kThemeColours[Theme::FirstLight].haze[0], smoothstep(toFloat(-y) / kRowsToNight));
    canvas.fill({view.x, y, view.width, 1}, faded(colour, alpha * smoothstep(1 - toFloat(y) / kBlendedRows)));
  }
  const Colour cloud = sky.sheet().image().at(kScreen.width / 3, kScreen.height - 1);
  for (int y = kScreen.height - kBlendedRows; y < view.bottom(); ++y) {
    canvas.fill({view.x, y, view.width, 1},
                faded(cloud, alpha * fadeIn(y, kScreen.height - kBlendedRows, kBlendedRows)));
  }
  for (int star = 0; star < -view.y / 3; ++star) {
    canvas.dot({view.x + hashedBelow(view.width, star, 5), -hashedBelow(-view.y, star, 6)},
               faded(palette::kGold[4], alpha * hashed(star, 7)));
  }
}

}  // namespace

void drawHandOver(Canvas& canvas, int sinceLit, bool flashes) {
  const float cover = fadeIn(sinceLit, kHandOver - 70, 66) - fadeIn(sinceLit, kHandOver + 4, 70);
  if (cover > 0) canvas.fill(canvas.bounds(), faded(flashes ? palette::kAmber[4] : palette::kInk, cover));
}

Sunrise::Sunrise(const Art& art, bool everyEmber)
    : art_(&art),
      everyEmber_(everyEmber),
      night_(art, Theme::FirstLight, 0),
      summit_(summit::map(), Theme::FirstLight) {}

void Sunrise::draw(Canvas& target, int sinceLit) const {
  const int time = sinceLit;
  const WorldCanvas sky{target, *art_, cutsceneView(target.bounds()), time};
  const float day = fadeIn(time, kHandOver, 300);
  if (day < 1) {
    night_.draw(target, sky.view, time);
    sky.fill(sky.view, faded(palette::kInk, .25F));
  }
  drawDaybreak(sky, art_->sprite(everyEmber_ ? "ending_sky_embers" : "ending_sky"), day);
  drawRisingMotes(sky, roundToInt(day * 70));

  const WorldCanvas canvas{target, *art_, sky.view.movedBy(summit::kPicture.corner()), time};
  drawGreatGlow(canvas, summit::kLantern, 1 - day);
  const Figure spirit = spiritAtSunrise(time, everyEmber_);
  std::vector<EchoFigure> echoes;
  for (int bearer = summit::kLevelsBelow - 1; bearer >= 0; --bearer) {
    const Figure figure = bearerAtSunrise(bearer, time, everyEmber_);
    if (figure.dissolve < Art::kDissolveStages) echoes.push_back({.body = figure});
  }
  std::vector<Light> lights = lightsOf(spirit, echoes);
  for (Light& light : lights) light.power *= .4F;
  lights.push_back({summit::kLantern, 130, palette::kAmber[2], 1});
  summit_.draw(canvas, std::move(lights));
  shadeForWords(sky, palette::kInk, 176, 226, .78F);
  drawGreatLantern(canvas, {summit::kLantern, 1});
  for (const EchoFigure& echo : echoes) drawEcho(canvas, echo);
  if (everyEmber_) {
    drawEmberWheel(canvas, summit::kLantern, 59, kParting);
    drawSpirit(canvas, spirit);
  } else {
    drawPartingSparks(canvas);
  }
}

}  // namespace echoes::gfx::ending
