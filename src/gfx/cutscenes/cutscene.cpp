#include "gfx/cutscenes/cutscene.hpp"

#include "gfx/cutscenes/ending_animation.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/paint/fade_timing.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

constexpr int kEchoLag = 3 * world::kStepsPerSecond;
constexpr int kLevelsWithEmbers = 22;
/// How far the title lowers its landmark, to make room for the logo.
constexpr int kTitleLowering = 40;
constexpr Pixel kTitleRose{240, 128};

/// Darkens the screen from nothing at row `clear` to `opacity` at row `dark`, and on to the screen's edge.
void shadeForWords(const WorldCanvas& canvas, Colour colour, int clear, int dark, float opacity) {
  const Rect view = canvas.view;
  const int step = dark > clear ? 1 : -1;
  for (int y = clear; y >= view.y && y < view.bottom(); y += step) {
    canvas.fill({view.x, y, view.width, 1},
                faded(colour, opacity * smoothstep(toFloat(y - clear) / toFloat(dark - clear))));
  }
}

Rect viewOn(Rect screen) {
  // A low screen loses its foot sooner than the logo's top.
  constexpr int kMostCutOff = 8;
  return screen.movedBy(
      {(kScreen.width - screen.width) / 2, std::min((kScreen.height - screen.height) / 2, kMostCutOff)});
}

/// The backdrop keeps to the top of a tall view while the ground keeps to its middle, and so must what goes
/// with the rose window.
Pixel withBackdrop(Rect view) {
  return {0, view.y - std::clamp(kScreen.height - view.height, 0, kTitleLowering)};
}

/// Above the rose window, but on an upright screen in the open sky beneath it.
Pixel logoCorner(Rect view) {
  return {(kScreen.width - kLogo.width) / 2, 14 + (view.width > view.height ? std::min(view.y, 0) : 0)};
}

void drawLogo(const WorldCanvas& canvas) {
  const Pixel corner = logoCorner(canvas.view);
  const Sprite& ripples = canvas.art.sprite("logo_ripples");
  canvas.draw(ripples, canvas.time / 7, corner + Pixel{10 - ripples.width(), 1},
              {.tint = palette::kCyan[3], .flip = true});
  canvas.draw(ripples, canvas.time / 7, corner + Pixel{kLogo.width - 10, 1}, {.tint = palette::kViolet[3]});
  const Sprite& logo = canvas.art.sprite("logo");
  canvas.draw(logo, 0, corner);
  const int glint = (canvas.time + 300) % 420 * 4;
  for (int y = 0; y < kLogo.height; y += 2) {
    const Rect strip = Rect{glint - y / 2, y, 11, 2}.clippedTo(kLogo);
    canvas.drawPart(logo, 0, strip, corner + strip.corner(), {.blend = Blend::Add, .alpha = .5F});
  }
  canvas.centre("logo_flame", canvas.time / 6, corner + kLogoFlameCentre - Pixel{0, 1});
}

/// A wider view sees the sky's sides mirrored, and a taller one sees it deepen into the last of the night.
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
  for (int star = 0; star < -view.y / 3; ++star) {
    canvas.dot({view.x + hashedBelow(view.width, star, 5), -hashedBelow(-view.y, star, 6)},
               faded(palette::kGold[4], alpha * hashed(star, 7)));
  }
}

void drawRisingMotes(const WorldCanvas& canvas, int count) {
  for (int mote = 0; mote < count; ++mote) {
    const float life = toFloat((canvas.time + mote * 97) % 600) / 600;
    const Vec2 at{hashed(mote, 1) * kScreen.width + std::sin(life * 9 + toFloat(mote)) * 7,
                  130 + hashed(mote, 2) * 130 - life * 130};
    canvas.dot(at.rounded(), faded(palette::kGold[4], std::sin(life * kPi)));
  }
}

/// One after another they leave `hub`, and take their places in a slow wheel about it.
void drawEmberWheel(const WorldCanvas& canvas, Pixel hub, float radius, int start) {
  for (int ember = 0; ember < kLevelsWithEmbers; ++ember) {
    const float flown = fadeIn(canvas.time, start + ember * 10, 110);
    if (flown == 0) return;
    const float angle = toFloat(ember) / kLevelsWithEmbers * kTau - toFloat(canvas.time) / 500;
    const Vec2 place = vecOf(hub) + Vec2{std::cos(angle), std::sin(angle)} * radius;
    const Vec2 swerve = Vec2{std::cos(angle), -.3F} * (std::sin(flown * kPi) * 40);
    canvas.centre("ember", canvas.time / 12 + ember, (between(vecOf(hub), place, flown) + swerve).rounded());
  }
}

}  // namespace

Cutscene Cutscene::title(const Art& art, bool everyEmber) {
  return {art, Kind::Title, Theme::Mossgate, titleMap(), everyEmber};
}

Cutscene Cutscene::actCard(const Art& art, Theme theme) {
  return {art, Kind::ActCard, theme, actCardMap(theme), false};
}

Cutscene Cutscene::ending(const Art& art, bool everyEmber) {
  return {art, Kind::Ending, Theme::FirstLight, endingMap(), everyEmber};
}

Cutscene::Cutscene(const Art& art, Kind kind, Theme theme, CutsceneMap map, bool everyEmber)
    : art_(&art),
      kind_(kind),
      everyEmber_(everyEmber),
      theme_(theme),
      map_(std::move(map)),
      backdrop_(art, theme, kind == Kind::Title ? kTitleLowering : 0),
      lightmap_(kThemeColours[theme].haze[3]) {
  if (!map_.keys.empty()) pantomime_.emplace(map_.grid, map_.keys);
}

Rect Cutscene::textArea(Rect screen, Rect safe) const {
  const Rect lower = kind_ == Kind::ActCard ? Rect{60, 208, 360, 56} : Rect{60, 200, 360, 64};
  const Rect area = kind_ == Kind::Title ? Rect{170, 176, 140, 88} : lower;
  const Rect room = safe.grownBy(-4);
  const Rect shown = area.movedBy(Pixel{} - viewOn(screen).corner());
  return shown.movedBy({0, std::min(0, room.bottom() - shown.bottom())}).clippedTo(room);
}

void Cutscene::draw(Canvas& target, int time) const {
  const WorldCanvas canvas{target, *art_, viewOn(target.bounds()), time};
  if (pantomime_) {
    drawPantomime(canvas, *pantomime_);
    return;
  }
  const auto [spirit, echoes] =
      isEnding() ? ending::figuresAt(time, everyEmber_) : ending::Figures{spiritAt(time), echoesAt(time)};
  const Colour night = kThemeColours[theme_].haze[0];

  drawSky(canvas);
  if (kind_ == Kind::Title) {
    const int logoTop = logoCorner(canvas.view).y;
    shadeForWords(canvas, night, logoTop + 90, logoTop - 4, .72F);
    shadeForWords(canvas, night, 160, 240, .36F);
  }
  drawForeground(canvas, spirit, echoes);
  if (kind_ != Kind::Title) shadeForWords(canvas, palette::kInk, 178, 244, .78F);
  if (isEnding()) ending::drawLantern(canvas);
  for (const EchoFigure& echo : echoes) drawEcho(canvas, echo);
  if (everyEmber_ && isEnding()) drawEmberWheel(canvas, ending::kLantern, 59, ending::kParting);
  if (everyEmber_ && !isEnding()) drawEmberWheel(canvas, kTitleRose + withBackdrop(canvas.view), 44, 0);
  drawSpirit(canvas, spirit);
  if (kind_ == Kind::Title) drawLogo(canvas);
}

Figure Cutscene::spiritAt(int time) const {
  Figure spirit =
      figureOnWalk(map_.walk, kind_ == Kind::Title ? floorMod(time, map_.walk.back().time) : time);
  spirit.crowned = everyEmber_;
  return spirit;
}

std::vector<EchoFigure> Cutscene::echoesAt(int time) const {
  std::vector<EchoFigure> echoes;
  const auto addPair = [&](const Figure& figure) {
    echoes.push_back({.body = figure});
    echoes.push_back({.body = mirroredOnScreen(figure), .kind = kReflected});
  };
  if (kind_ == Kind::Title) addPair(spiritAt(time - kEchoLag));
  if (kind_ == Kind::ActCard && theme_ == Theme::MirrorCourt) {
    echoes.push_back({.body = mirroredOnScreen(spiritAt(time)), .kind = kReflected});
  }
  if (kind_ == Kind::ActCard && theme_ == Theme::FirstLight && time >= kEchoLag) {
    echoes.push_back({.body = figureOnWalk(map_.walk.first(map_.walk.size() - 1), time - kEchoLag)});
  }
  return echoes;
}

void Cutscene::drawSky(const WorldCanvas& canvas) const {
  const float day = isEnding() ? fadeIn(canvas.time, ending::kKindling + 20, 240) : 0;
  if (day < 1) backdrop_.draw(canvas.target, canvas.view, canvas.time);
  if (!isEnding()) return;
  if (day < 1) canvas.fill(canvas.view, faded(palette::kInk, .66F * (1 - ending::blaze(canvas.time) * .6F)));
  drawDaybreak(canvas, art_->sprite(everyEmber_ ? "ending_sky_embers" : "ending_sky"), day);
  drawRisingMotes(canvas, roundToInt(day * 70));
}

void Cutscene::drawForeground(const WorldCanvas& canvas, const Figure& spirit,
                              std::span<const EchoFigure> echoes) const {
  std::vector<Light> lights{{spirit.feet - Pixel{0, 8}, 56, palette::kAmber[2], 1}};
  for (const EchoFigure& echo : echoes)
    lights.push_back({echo.body.feet - Pixel{0, 6}, 32, rampOfEcho(echo.kind)[2], .5F});
  if (kind_ == Kind::Title)
    lights.push_back({logoCorner(canvas.view) + Pixel{163, 30}, 34, palette::kFire[2], 1});
  if (isEnding()) lights.push_back({ending::kLantern, 130, palette::kAmber[2], ending::blaze(canvas.time)});

  const TileState atRest;
  drawSet({canvas, map_.grid, atRest}, std::move(lights));
}

void Cutscene::drawPantomime(const WorldCanvas& canvas, Pantomime& pantomime) const {
  pantomime.seek(canvas.time);
  std::vector<Light> lights;
  pantomime.figures().addLights(1, lights);
  drawSky(canvas);
  drawSet({canvas, map_.grid, pantomime.tiles()}, std::move(lights));
  shadeForWords(canvas, palette::kInk, 178, 244, .78F);
  pantomime.figures().draw(canvas, pantomime.world(), 1, false);
}

void Cutscene::drawSet(const TileView& tiles, std::vector<Light> lights) const {
  const WorldCanvas& canvas = tiles.canvas;
  drawTilesBehindStone(tiles);
  stone_.draw(canvas, map_.grid, theme_);
  addLightsOfTiles(tiles, lights);
  lightmap_.draw(canvas.target, canvas.view, lights, stone_, true);
  drawTiles(tiles);
}

}  // namespace echoes::gfx
