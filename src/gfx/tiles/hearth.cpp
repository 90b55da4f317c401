#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"

/// The hearth, and the flame that a body carries away from it.
namespace echoes::gfx {
namespace {

constexpr int kFireFrames = 6;
constexpr int kBlazeSizes = 6;
constexpr Pixel kFireSize{2 * kTile, 40};
constexpr int kWarmthRadius = world::kWarmthReach / world::kUnitsPerPixel;
constexpr int kWarmthFrames = 4;

/// A fire of several tongues, standing on the bottom edge.
Image fireImage(int frame, float halfWidth, float height) {
  const Image fire = Image::painted(kFireSize.x - 2, kFireSize.y - 2, [&](int x, int y) {
    const float up = (toFloat(kFireSize.y - 2 - y) - .5F) / height;
    const float phase = toFloat(frame) * kTau / kFireFrames;
    const float across = (toFloat(x) - 14.5F + std::sin(up * 7 - phase) * up * 2) / halfWidth;
    const float tongues = std::cos(across * 8.5F) * .17F + std::sin(across * 4 + phase) * .09F;
    const float tall = (up - .25F) / (up < .25F ? .33F : .6F + tongues);
    const float heat = 1 - lengthOf(across * (1 + std::max(tall, 0.F) * .25F), tall);
    return heat <= 0 ? palette::kClear : palette::kFire.dithered(1.1F + heat * 3.6F, x, y, .3F);
  });
  return fire.outlined(faded(palette::kFire[0], .7F));
}

/// It is thin where the body is, or it would show through an echo.
Image paintBlaze(int frame) {
  const float size = toFloat(floorDiv(frame, kFireFrames)) / (kBlazeSizes - 1);
  const Image fire = fireImage(frame, std::lerp(8.5F, 14.F, size), std::lerp(22.F, 38.F, size));
  return Image::painted(kFireSize.x, kFireSize.y, [&](int x, int y) {
    const bool behindBody =
        std::abs(2 * x + 1 - kFireSize.x) < 10 && y >= kFireSize.y - 14 && y < kFireSize.y - 3;
    return behindBody ? faded(palette::kFire[0], .8F) : fire.at(x, y);
  });
}

/// Frame 0 stands on a floor, and frame 1 is fixed to the wall behind.
Image paintHearth(int frame) {
  const std::string bowl =
      "3....ww....ww....2.. 33.wwvvrffrvvww.22.. 3233ccccccccbb2221.. .32222222222221111.. "
      "..32f22f22f22f111... ....3222221111...... ";
  const std::string foot =
      frame == 0 ? "...32..2111..21..... ..332.222111.221...." : ".......2111......... ........21..........";
  const Image hearth = spriteFromText(bowl + foot, palette::kIron,
                                      {{'w', palette::kWood[2]},
                                       {'v', palette::kWood[1]},
                                       {'r', palette::kFire[1]},
                                       {'f', palette::kFire[2]},
                                       {'b', palette::kBronze[1]},
                                       {'c', palette::kBronze[2]}});
  return standingIn(2 * kTile, kTile, hearth.cropped(hearth.coveredBounds()).outlined(palette::kInk), -1);
}

/// Its dashes creep round from frame to frame.
Image paintWarmth(int frame) {
  constexpr int kSide = 2 * kWarmthRadius + 2;
  constexpr int kDashes = 28;
  return Image::painted(kSide, kSide, [frame](int x, int y) {
    const Vec2 at{toFloat(x - kWarmthRadius) - .5F, toFloat(y - kWarmthRadius) - .5F};
    const float out = lengthOf(at.x, at.y) - kWarmthRadius;
    if (out > .5F) return palette::kClear;
    const int along = floorToInt(std::atan2(at.y, at.x) / kTau * kDashes * kWarmthFrames) - frame;
    if (out > -.5F)
      return floorMod(along, kWarmthFrames) == 0 ? faded(palette::kFire[1], .6F) : palette::kFire[3];
    if (out > -1.5F) return faded(palette::kFire[1], .55F);
    return faded(palette::kFire[2], .1F + toFloat(ditherStep(std::exp(out / 6) * 2, x, y, .6F)) * .07F);
  });
}

void drawHearth(const TileView& view, world::Cell cell) {
  const Pixel floor = pixelOf(cell.floor());
  view.canvas.stand("hearth_fire", view.canvas.time / 5 + cell.column, floor - Pixel{0, 4});
  view.canvas.stand("hearth", view.isFloor({cell.column, cell.row + 1}) ? 0 : 1, floor);
  drawMotes(view.canvas, {6, {floor.x - 6, floor.y - 20, 12, 6}, 22, palette::kFire[3]});
}

float hearthWaver(const TileView& view, world::Cell cell) {
  return 1 + .16F * noise(toFloat(view.canvas.time) / 12, toFloat(cell.column * 3), cell.row);
}

/// How much longer it burns, up to a fresh flame's time.
world::Steps flameLeftOf(const world::Echo& echo) {
  const world::Steps most = std::min(echo.life, world::kFlameSteps);
  world::Steps left = 0;
  while (left < most && echo.path.at(echo.age + left).lit()) ++left;
  return left;
}

void drawBlazes(const TileView& view, world::Tile /*hearth*/) {
  if (view.state.world == nullptr) return;
  const world::World& world = *view.state.world;
  const auto blaze = [&](Pixel feet, world::Steps left) {
    if (left <= 0) return;
    const int size = (left - 1) * kBlazeSizes / world::kFlameSteps;
    view.canvas.centre("warmth", view.canvas.time / 8, feet + kFeetToHeart.rounded());
    view.canvas.stand("blaze", size * kFireFrames + view.canvas.time / 4 % kFireFrames, feet + Pixel{0, 2});
  };
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (view.state.level->spans(echo.pose.feet().x)) blaze(view.state.echoFeet[slot], flameLeftOf(echo));
  }
  if (!world.over()) blaze(view.state.spiritFeet, world.player.flame);
}

void markFireTaken(Emitter& emitter, Vec2 heart) {
  emitter.spray({.from = heart, .gravity = -.04F, .life = 26, .size = 2, .ramp = &palette::kFire},
                {.count = 16, .speed = 2.4F});
  emitter.ring(heart, palette::kFire, kWarmthRadius);
}

void markFireOut(Emitter& emitter, Vec2 heart) {
  emitter.spray({.kind = Particle::Kind::Dust,
                 .from = heart - Vec2{0, 6},
                 .drag = .97F,
                 .life = 44,
                 .size = 4,
                 .ramp = &palette::kIron},
                {.count = 9, .speed = .8F, .heading = Spray::kUpward, .spread = .16F, .scatter = {5, 3}});
  emitter.ring(heart, palette::kFire, -kWarmthRadius);
}

/// The rules report only the player's flame, but an echo's comes and goes in the same way.
void markFlamesOfEchoes(const Moment& moment) {
  for (const world::Echo& echo : moment.world.echoes) {
    if (!echo.alive() || echo.age == 0 || echo.pose.lit() == echo.path.at(echo.age - 1).lit()) continue;
    (echo.pose.lit() ? markFireTaken : markFireOut)(moment.emitter, vecOf(echo.pose.feet()) + kFeetToHeart);
  }
}

/// Its warmth, and each way the furthest that a run carries its flame, with the warmth that it has there.
TileReach reachOfHearths(const world::Level& level, world::Tile hearth) {
  constexpr world::Units kRun =
      world::kTileSize / 2 + world::kBodyHalfWidth + world::kFlameSteps * world::kRunSpeed;
  TileReach reach;
  for (const world::Cell cell : level.cellsOf(hearth)) {
    const world::Point heart = world::centreOfBody(cell.floor());
    reach.rings.push_back({heart, world::kWarmthReach});
    for (const world::Units end : {heart.x - kRun, heart.x + kRun}) {
      reach.lines.push_back({heart, {std::clamp(end, 0, level.width()), heart.y}, true});
      if (level.spans(end)) reach.rings.push_back({{end, heart.y}, world::kWarmthReach});
    }
  }
  return reach;
}

}  // namespace

void markFlame(const Moment& moment, const world::Event& event) {
  const Vec2 heart = vecOf(event.at) + kFeetToHeart;
  if (!event.on) {
    markFireOut(moment.emitter, heart);
    return;
  }
  markFireTaken(moment.emitter, heart);
  moment.emitter.glow(heart, palette::kFire, 52);
  for (const world::Echo& echo : moment.world.echoes) {
    if (echo.alive() && echo.pose.lit() && world::isWithin(world::kWarmthReach, echo.pose.feet(), event.at))
      moment.emitter.streak(vecOf(echo.pose.feet()) + kFeetToHeart, heart, palette::kFire);
  }
}

TileLook hearthLook() {
  return {
      .colour = palette::kFire.smooth(2.3F),
      .slots =
          {
              {"hearth", 2 * kTile, kTile, 2, "on a floor; on the wall behind", paintHearth},
              {"hearth_fire", kFireSize.x, kFireSize.y, kFireFrames, "burns in the hearth; animation",
               [](int frame) { return fireImage(frame, 8, 21); }},
              {"blaze", kFireSize.x, kFireSize.y, kBlazeSizes * kFireFrames,
               "behind a lit body; six frames of animation at each of six sizes, smallest first", paintBlaze},
              {"warmth", 2 * kWarmthRadius + 2, 2 * kWarmthRadius + 2, kWarmthFrames,
               "how far a flame warms; animation", paintWarmth},
          },
      .draw = drawHearth,
      .brightness = hearthWaver,
      .layerOverTiles = drawBlazes,
      .markStep = markFlamesOfEchoes,
      .reach = reachOfHearths};
}

}  // namespace echoes::gfx
