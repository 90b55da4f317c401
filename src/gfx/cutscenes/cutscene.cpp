#include "gfx/cutscenes/cutscene.hpp"

#include "gfx/cutscenes/great_lantern.hpp"
#include "gfx/cutscenes/homecoming.hpp"
#include "gfx/cutscenes/logo.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"

namespace echoes::gfx {
namespace {

constexpr int kEchoLag = 3 * world::kStepsPerSecond;
/// How far the title lowers its landmark, to make room for the logo.
constexpr int kTitleLowering = 40;
constexpr Pixel kTitleRose{240, 128};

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

/// The lantern's warmth on all the ruin.
void drawLanternGlow(const WorldCanvas& canvas, Pixel lantern) {
  canvas.target.fill(canvas.target.bounds(), rgb(0xffd2a0), Blend::Multiply);
  drawGreatGlow(canvas, lantern, 1);
  drawRisingMotes(canvas, 60);
}

void drawKeepersStars(const WorldCanvas& canvas, Pixel lantern) {
  for (int keeper = 0; keeper < homecoming::kKeepers; ++keeper) {
    const float angle = toFloat(keeper) / homecoming::kKeepers * kTau + toFloat(canvas.time) / 700;
    drawStar(canvas, lantern + Vec2{std::cos(angle) * 104, std::sin(angle) * 40}.rounded(), 9, keeper);
  }
}

}  // namespace

Cutscene Cutscene::title(const Art& art, StorySoFar story) {
  return {art, Kind::Title, Theme::Mossgate, titleMap(), story};
}

Cutscene Cutscene::actCard(const Art& art, Theme theme) {
  return {art, Kind::ActCard, theme, actCardMap(theme), {}};
}

Cutscene::Cutscene(const Art& art, Kind kind, Theme theme, CutsceneMap map, StorySoFar story)
    : art_(&art),
      kind_(kind),
      story_(story),
      theme_(theme),
      walk_(map.walk),
      backdrop_(art, theme, kind == Kind::Title ? kTitleLowering : 0),
      foreground_(std::move(map.grid), theme) {
  if (!map.keys.empty()) run_.emplace(foreground_.grid(), map.keys);
}

Rect Cutscene::textArea(Rect screen, Rect safe) const {
  return cutsceneTextArea(kind_ == Kind::Title ? Rect{170, 176, 140, 88} : Rect{60, 208, 360, 56}, screen,
                          safe);
}

void Cutscene::draw(Canvas& target, int time) const {
  const WorldCanvas canvas{target, *art_, cutsceneView(target.bounds()), time};
  if (run_) {
    drawRun(canvas, *run_);
    return;
  }
  const Figure spirit = spiritAt(time);
  const std::vector<EchoFigure> echoes = echoesAt(time);
  const Colour night = art_->coloursOf(theme_).haze[0];
  const Pixel rose = kTitleRose + withBackdrop(canvas.view);
  std::vector<Light> lights = lightsOf(spirit, echoes);

  backdrop_.draw(target, canvas.view, time);
  if (story_.lanternLit) drawLanternGlow(canvas, rose);
  if (kind_ == Kind::Title) {
    const int logoTop = logoCorner(canvas.view).y;
    shadeForWords(canvas, night, logoTop + 90, logoTop - 4, .72F);
    shadeForWords(canvas, night, 160, 240, .36F);
    lights.push_back({logoCorner(canvas.view) + Pixel{163, 30}, 34, palette::kFire[2], 1});
  }
  foreground_.draw(canvas, std::move(lights));
  if (kind_ != Kind::Title) shadeForWords(canvas, palette::kInk, 178, 244, .78F);
  if (story_.lanternLit) drawGreatLantern(canvas, {rose, 1});
  if (story_.keepersHome) drawKeepersStars(canvas, rose);
  for (const EchoFigure& echo : echoes) drawEcho(canvas, echo);
  if (story_.everyEmber) drawEmberWheel(canvas, rose, 44, 0);
  drawSpirit(canvas, spirit);
  if (kind_ == Kind::Title) drawLogo(canvas);
}

Figure Cutscene::spiritAt(int time) const {
  Figure spirit = figureOnWalk(walk_, kind_ == Kind::Title ? floorMod(time, walk_.back().time) : time);
  spirit.crowned = story_.everyEmber;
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
    echoes.push_back({.body = figureOnWalk(walk_.first(walk_.size() - 1), time - kEchoLag)});
  }
  return echoes;
}

void Cutscene::drawRun(const WorldCanvas& canvas, ScriptedRun& run) const {
  run.seek(canvas.time);
  std::vector<Light> lights;
  run.figures().addLights(1, lights);
  backdrop_.draw(canvas.target, canvas.view, canvas.time);
  foreground_.draw(canvas, std::move(lights), run.tiles());
  shadeForWords(canvas, palette::kInk, 178, 244, .78F);
  run.figures().draw(canvas, run.world(), 1, false);
}

}  // namespace echoes::gfx
