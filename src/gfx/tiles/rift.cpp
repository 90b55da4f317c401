#include "world/rift.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/rift_reach.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"
#include "world/nearest_cell.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kRose{0x380c34, 0x981c70, 0xf0449c, 0xffa0d0, 0xfff0f8};
constexpr int kRiftFrames = 8;
/// How far a ring and its glow reach beyond their tiles.
constexpr int kRiftMargin = 4;
constexpr int kRiftWidth = kTile + 2 * kRiftMargin;
/// A frame holds a ring of one tile, and under it one of three, whose middle tile repeats.
constexpr int kShortRift = kTile + 2 * kRiftMargin;
constexpr int kTallRift = 3 * kTile + 2 * kRiftMargin;
constexpr Pixel kRiftMarkSize{26, 32};

/// A place in a ring, in shares of its radius from its middle line: the rim is at a length of 1.
Vec2 placeInRing(int x, int y) {
  const float across = toFloat(x) - toFloat(kRiftWidth - 1) / 2;
  if (y < kShortRift) return {across / 8, (toFloat(y) - toFloat(kShortRift - 1) / 2) / 10};
  const float down = toFloat(y - kShortRift) - toFloat(kTallRift - 1) / 2;
  return {across / 9, std::copysign(std::max(std::abs(down) - 8, 0.F), down) / 18};
}

/// Light runs round the rim, and ripples sink into the dark inside it.
Image paintOpenRift(int frame) {
  const float phase = toFloat(frame) * kTau / kRiftFrames;
  return Image::painted(kRiftWidth, kShortRift + kTallRift, [phase](int x, int y) {
    const Vec2 at = placeInRing(x, y);
    const float out = lengthOf(at.x, at.y);
    if (out > 1.08F)
      return faded(kRose[2], toFloat(std::max(ditherStep((1.3F - out) * 9, x, y, .8F), 0)) * .17F);
    if (out > .98F) return kRose[0];
    const float gleam = std::sin(toFloat(y) * kTau / kTile + (at.x > 0 ? -phase : phase));
    if (out > .76F) return kRose.nearest(3.1F + gleam * .9F - std::abs(out - .86F) * 4);
    if (hashed(x, y % kTile, 3) > .97F && gleam > 0) return kRose[4];
    const float ripple = std::sin(out * 11 + phase) * .5F + .5F;
    return mix(palette::kInk, kRose[1], toFloat(ditherStep(out * (1.4F + ripple * 3), x, y, .7F)) / 4);
  });
}

/// A seam, inside a broken trace of the rim.
Image paintShutRift(int /*frame*/) {
  return Image::painted(kRiftWidth, kShortRift + kTallRift, [](int x, int y) {
    const Vec2 at = placeInRing(x, y);
    const float seam = lengthOf(at.x * 3.4F, at.y);
    if (seam < .92F) return std::abs(at.x) < .1F ? palette::kInk : palette::kIron[at.x < 0 ? 3 : 2];
    if (seam < 1.2F && std::abs(at.y) < 1) return faded(palette::kInk, .8F);
    const float out = lengthOf(at.x, at.y);
    if (out > 1.06F) return palette::kClear;
    return out > .84F && out < .97F && y % 4 != 0 ? palette::kIron[3]
                                                  : faded(palette::kInk, out > .74F ? .55F : .2F);
  });
}

/// The rift's other end. Frame 1 is for an echo that has no room, and is broken.
Image paintRiftMark(int frame) {
  const Image ring = Image::painted(kRiftMarkSize.x - 2, kRiftMarkSize.y - 2, [frame](int x, int y) {
    const float out = lengthOf((toFloat(x) - 11.5F) / 12, (toFloat(y) - 14.5F) / 15);
    if (out > 1 || out < .87F) return palette::kClear;
    if (frame == 0) return kRose[out > .94F ? 2 : 3];
    return (x / 4 + y / 5) % 2 == 0 ? palette::kIron[3] : palette::kClear;
  });
  return ring.outlined(faded(palette::kInk, .5F));
}

/// A map that nobody plays shows its rifts open.
bool areRiftsOpen(const TileView& view) {
  return view.state.world == nullptr ||
         world::echoToWakeIn(*view.state.level, *view.state.world) != world::kNoEcho;
}

void drawRift(const TileView& view, world::Cell cell) {
  const Joins joins = view.joinsOf(cell);
  const int above = joins.up ? 0 : kRiftMargin;
  const int below = joins.down ? 0 : kRiftMargin;
  int top = joins.down ? kShortRift : 0;
  if (joins.up) top = kShortRift + kRiftMargin + (joins.down ? kTile : 2 * kTile);
  view.canvas.drawPart(view.canvas.art.sprite(areRiftsOpen(view) ? "rift" : "rift_shut"),
                       view.canvas.time / 5, {0, top, kRiftWidth, above + kTile + below},
                       rectOf(cell).corner() - Pixel{kRiftMargin, above});
}

/// The middle of the ring that is nearest to a body.
Vec2 middleOfRiftNear(const world::Level& level, world::Point feet) {
  const world::Cell cell = world::nearestCell(level.cellsOf(world::Tile::Rift), world::cellOfFeet(feet));
  const auto end = [&](int way) {
    world::Cell last = cell;
    while (level.grid().at({last.column, last.row + way}) == world::Tile::Rift) last.row += way;
    return vecOf(last.centre());
  };
  return between(end(-1), end(1), .5F);
}

float riseOfRiftThread(Vec2 from, Vec2 to) {
  return std::min(lengthOf(to.x - from.x, to.y - from.y) / 8, 22.F);
}

/// A live thread ripples, with pulses that run to the echo. A dead one is dashed, and hangs slack.
void drawRiftThread(const WorldCanvas& canvas, Vec2 from, Vec2 to, bool open) {
  constexpr int kDash = 2;
  constexpr int kClearOfEnds = 10;
  const Vec2 way = to - from;
  const float length = lengthOf(way.x, way.y);
  const float rise = riseOfRiftThread(from, to) * (open ? 1 : -.3F);
  for (int along = kClearOfEnds; toFloat(along + kClearOfEnds) < length; along += kDash) {
    Vec2 at = archBetween(from, to, rise, toFloat(along) / length);
    if (!canvas.view.grownBy(kTile).contains(at.rounded()) || (!open && along % 8 >= 4)) continue;
    const int flow = floorMod(along - canvas.time, 40);
    if (open) at = at + Vec2{-way.y, way.x} * (std::sin(toFloat(flow) * kTau / 20) * 1.3F / length);
    const Pixel dot = at.rounded();
    const Rect dash =
        std::abs(way.x) > std::abs(way.y) ? Rect{dot.x, dot.y, kDash, 1} : Rect{dot.x, dot.y, 1, kDash};
    canvas.fill(dash.movedBy({dash.height - 1, dash.width - 1}), open ? kRose[0] : palette::kIron[0]);
    canvas.fill(dash, open ? kRose.smooth(flow < 8 ? 4 : 2.6F) : palette::kIron[3]);
  }
}

/// From the ring nearest to the player to the echo that it would take. All rings take the same one.
void drawThreadToEcho(const TileView& view, world::Tile /*rift*/) {
  const world::World* world = view.state.world;
  if (world == nullptr || world->over() || world->oldestEcho() == world::kNoEcho) return;
  const bool open = areRiftsOpen(view);
  const Vec2 echo = vecOf(view.state.echoFeet[world->oldestEcho()]) + kFeetToHeart;
  drawRiftThread(view.canvas, middleOfRiftNear(*view.state.level, world->player.feet), echo, open);
  view.canvas.centre("rift_mark", open ? 0 : 1, echo.rounded() - Pixel{0, 3});
}

}  // namespace

/// The spirit is drawn into the ring, streaks along the thread and bursts out of its echo.
void markRift(const Moment& moment, const world::Event& event) {
  const Vec2 entry = vecOf(event.at) + kFeetToHeart;
  if (!event.on) {
    moment.emitter.ring(entry, palette::kIron, -12);
    moment.emitter.spray({.kind = Particle::Kind::Dust,
                          .from = entry,
                          .gravity = .03F,
                          .life = 26,
                          .size = 2,
                          .ramp = &palette::kIron},
                         {.count = 8, .speed = .6F, .scatter = {4, 8}});
    return;
  }
  const Vec2 waking = vecOf(moment.world.player.feet) + kFeetToHeart;
  const Vec2 ring = middleOfRiftNear(moment.level, event.at);
  moment.emitter.ring(ring, kRose, -30);
  moment.emitter.spray({.from = entry, .life = 26, .size = 2}, {.count = 12, .speed = 1.2F});
  moment.emitter.streak(ring, waking, palette::kAmber, riseOfRiftThread(ring, waking));
  moment.emitter.ring(waking, kRose, 28);
  moment.emitter.ring(waking, palette::kAmber, 18, 5);
  moment.emitter.glow(waking, kRose, 56);
}

TileLook riftLook() {
  const std::string rings = "a ring of one tile over a ring of three, each with 4 pixels to spare all round";
  return {
      .colour = kRose[2],
      .slots =
          {
              {"rift", kRiftWidth, kShortRift + kTallRift, kRiftFrames, rings + "; animation", paintOpenRift},
              {"rift_shut", kRiftWidth, kShortRift + kTallRift, 1, "the same with no echo to take",
               paintShutRift},
              {"rift_mark", kRiftMarkSize.x, kRiftMarkSize.y, 2,
               "round the echo that a rift would take; round one that has no room", paintRiftMark},
          },
      .draw = drawRift,
      .layerOverTiles = drawThreadToEcho,
      .reach = reachOfRifts};
}

}  // namespace echoes::gfx
