#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"
#include "world/nearest_cell.hpp"
#include "world/shadow.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kLamplight{0x5c3c1c, 0xd88c2c, 0xffbc48, 0xffe8a8, 0xfffcec};
constexpr int kBeamLength = 8 * kTile;
constexpr int kShadowHeight = world::kBodyHeight / world::kUnitsPerPixel;

constexpr int wayOfLamp(world::Tile lamp) { return lamp == world::Tile::LampRight ? 1 : -1; }

/// A lantern in an iron case: a brass dish, a flame and a lens. The second frame has no top to stand on.
Image paintLamp(int frame) {
  Image lamp = spriteFromText(
      "2222222222222ddd 2d111111111bcdzy 21111111bccddyzz 211111bcdxxxxyzz 21111bdxxxyxxyzz 2111bdxxxyyxxyzz "
      "211kcxxxyzyyxyzz 21bcdxxyzzzyyyzz 21abcxxyzzzyyyzz 211kbwxxyzyxxyzz 2111abwwxbxxxyzz 21111abwabawwyzz "
      "211111abwwwwwyzz 21111111aabbbxyy 1c000000000abbbb kkkkkkkkkkkkkkkk",
      palette::kIron,
      {{'a', palette::kBronze[0]},
       {'b', palette::kBronze[1]},
       {'c', palette::kBronze[2]},
       {'d', palette::kBronze[3]},
       {'w', kLamplight[1]},
       {'x', kLamplight[2]},
       {'y', kLamplight[3]},
       {'z', kLamplight[4]}});
  for (int y = 2; y < 14; ++y) lamp.set(13, y, palette::kBronze[y < 8 ? 2 : 1]);
  if (frame == 0) lamp.fill({0, 0, kTile, 1}, palette::kIron[4]);
  return lamp;
}

/// Long rays. It has no edge, which could be taken for a floor, so stacked beams make one.
Image paintBeam(int /*frame*/) {
  return Image::painted(kBeamLength, kTile, [](int x, int y) {
    const float ray = wrappedNoise(toFloat(x) / 32, toFloat(y) / 2, {kBeamLength / 32, kTile / 2});
    if (hashed(x, y, 5) > .994F) return faded(kLamplight[4], .8F);
    const float bright = toFloat(ditherStep(ray * ray * 4, x, y, .5F));
    return faded(kLamplight.smooth(2.15F + bright * .25F), .33F + bright * .05F);
  });
}

Image paintShadow(int frame) {
  return Image::painted(kTile, kShadowHeight, [frame](int x, int y) {
    const int inside = frame == 0 ? kShadowHeight - 1 - y : std::min(y, kShadowHeight - 1 - y);
    const float depth = toFloat(std::min(ditherStep(toFloat(inside) * .8F + .7F, x, y, .9F), 3)) / 3;
    return faded(palette::kInk, depth * (frame == 0 ? .8F : .42F));
  });
}

Image paintShadowTop(int /*frame*/) {
  Image top(kTile, 2, palette::kWhite);
  top.fill({0, 1, kTile, 1}, rgb(0x8c8c8c));
  return top;
}

std::string_view slotOfLamp(world::Tile lamp) { return wayOfLamp(lamp) > 0 ? "lamp_right" : "lamp_left"; }

void drawLamp(const TileView& view, world::Cell cell) {
  view.canvas.draw(slotOfLamp(view.grid.at(cell)), view.isWall({cell.column, cell.row - 1}) ? 1 : 0,
                   rectOf(cell).corner());
}

/// The share of a beam that gets through a cell. It follows a door's look, so it flickers no more than that.
float lightThrough(const TileView& view, world::Cell cell) {
  if (!view.grid.contains(cell)) return 0;
  const world::Tile tile = view.grid.at(cell);
  if (const auto letter = world::letterOf(tile); letter && tile == world::doorOf(*letter))
    return toFloat(view.state.doors[static_cast<std::size_t>(*letter)].stage) / Art::kDissolveStages;
  return view.isSolidNow(cell) ? 0 : 1;
}

/// A tall stack of beams would hide the room, so it is bright only towards its top and its foot.
float brightnessInStack(const TileView& view, world::Cell lamp) {
  const auto stacked = [&](int rows) {
    return view.beside(lamp, 0, -rows) == view.grid.at(lamp) &&
           view.beside(lamp, 0, rows) == view.grid.at(lamp);
  };
  if (!stacked(1)) return 1;
  return stacked(2) ? .4F : .65F;
}

void drawBeam(const TileView& view, world::Cell lamp, int way) {
  const WorldCanvas& canvas = view.canvas;
  const Rect box = rectOf(lamp);
  const int lens = way > 0 ? box.right() : box.x;
  const auto stretch = [&](int from, int length) {
    return Rect{way > 0 ? lens + from : lens - from - length, box.y, length, kTile};
  };
  const auto through = [&](int tiles) {
    return lightThrough(view, {lamp.column + way * (tiles + 1), lamp.row});
  };
  const Pixel origin{way * (canvas.time / 3) + lamp.row * 45, box.y};
  int tiles = 0;
  while (through(tiles) > 0) {
    const float strength = through(tiles);
    const int first = tiles;
    while (through(tiles) >= strength) ++tiles;
    // Two lamps that face each other share one band, since it is the dearest thing in a frame.
    const bool shared = way < 0 && first == 0 && view.beside(lamp, -tiles - 1, 0) == world::Tile::LampRight;
    if (shared) continue;
    canvas.drawRepeated("beam", 0, stretch(first * kTile, (tiles - first) * kTile), origin,
                        {.alpha = strength * brightnessInStack(view, lamp)});
  }
  if (tiles == 0 || through(0) < 1) return;
  for (const int length : {2, 5, 9, 15, 23, 34})
    canvas.fill(stretch(0, std::min(length, tiles * kTile)), faded(kLamplight[3], .1F));
  if (through(tiles - 1) < 1) return;
  for (const int length : {1, 3})
    canvas.fill(stretch(tiles * kTile - length, length), faded(kLamplight[3], .3F));
}

void drawBeams(const TileView& view, world::Tile lamp) {
  const Rect seen = view.canvas.view;
  for (const world::Cell cell : world::cellsInRows(view.state.level->cellsOf(lamp), floorDiv(seen.y, kTile),
                                                   floorDiv(seen.bottom(), kTile))) {
    drawBeam(view, cell, wayOfLamp(lamp));
  }
}

/// The side of a shadow that lies away from a lamp of this kind. A body at `at` is drawn at `feet`.
Rect shadowAwayFrom(world::Tile lamp, world::Stretch shadow, world::Point at, Pixel feet) {
  const world::Units end = wayOfLamp(lamp) > 0 ? shadow.right : shadow.left;
  if (shadow.empty() || end == at.x) return {};
  const int tip = pixelOf({end, 0}).x;
  return {std::min(feet.x, tip), feet.y - kShadowHeight, (tip - feet.x) * wayOfLamp(lamp), kShadowHeight};
}

void drawShadows(const TileView& view, world::Tile lamp) {
  if (view.state.world == nullptr) return;
  const world::World& world = *view.state.world;
  if (!world.over()) {
    const world::Stretch own = world::shadowOf({*view.state.level, world}, world.player.feet);
    const Rect bar = shadowAwayFrom(lamp, own, world.player.feet, view.state.spiritFeet);
    view.canvas.drawRepeated("shadow", 1, bar, {0, bar.y});
  }
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    const Rect bar = shadowAwayFrom(lamp, echo.shadow, echo.pose.feet(), view.state.echoFeet[slot]);
    view.canvas.drawRepeated("shadow", echo.pose.bearsWeight() ? 0 : 1, bar, {0, bar.y});
    if (!echo.pose.bearsWeight()) continue;
    const Ramp& ramp = rampOfEcho(echo.path.kind);
    view.canvas.drawRepeated("shadow_top", 0, {bar.x, bar.y, bar.width, 2}, {0, bar.y},
                             {.tint = ramp.smooth(3.4F)});
  }
}

/// Each beam at rest and, dashed, as far as it goes when all in its way is open.
TileReach reachOfLamps(const world::Level& level, world::Tile lamp) {
  TileReach reach;
  const int way = wayOfLamp(lamp);
  for (const world::Cell cell : level.cellsOf(lamp)) {
    const auto nextWith = [&](world::Traits traits) {
      world::Cell end{cell.column + way, cell.row};
      while (!level.traitsAt(end).hasAny(traits)) end.column += way;
      return world::Point{end.centre().x - way * world::kTileSize / 2, end.centre().y};
    };
    const world::Point lens{cell.centre().x + way * world::kTileSize / 2, cell.centre().y};
    const world::Point atRest = nextWith(world::kSolidAtTimes | world::Traits{world::Trait::Solid});
    const world::Point furthest = nextWith({world::Trait::Solid});
    if (atRest != lens) reach.lines.push_back({lens, atRest});
    if (furthest != atRest) reach.lines.push_back({atRest, furthest, true});
  }
  return reach;
}

}  // namespace

void markShadow(const Moment& moment, const world::Event& event) {
  const Vec2 top = vecOf(event.at) - Vec2{0, kShadowHeight};
  const Ramp& ramp = rampOfEcho(event.echo);
  if (!event.on) {
    moment.emitter.spray(
        {.kind = Particle::Kind::Dust, .from = top, .gravity = .04F, .size = 3, .ramp = &kLamplight},
        {.count = 8, .speed = 1.2F, .scatter = {8, 2}});
    return;
  }
  const world::Echo& echo = moment.world.echoes[event.value];
  moment.emitter.ring(vecOf(event.at) + kFeetToHeart, kLamplight, 12);
  if (echo.shadow.empty()) return;
  // Only a short way, since the shadow may move on, and a line left behind would look like a floor.
  for (const world::Units end : {echo.shadow.left, echo.shadow.right}) {
    if (end == event.at.x) continue;
    moment.emitter.spray({.kind = Particle::Kind::Glint, .from = top, .life = 16, .size = 3, .ramp = &ramp},
                         {.count = 7, .speed = 6, .heading = end > event.at.x ? 0 : .5F, .spread = .02F});
  }
}

TileLook lampLook(world::Tile lamp) {
  const bool right = wayOfLamp(lamp) > 0;
  TileLook look{
      .colour = kLamplight[2],
      .slots = {{std::string(slotOfLamp(lamp)), kTile, kTile, 2,
                 "a lamp, which is solid; the same with something on top of it",
                 [right](int frame) { return right ? paintLamp(frame) : paintLamp(frame).flipped(); }}},
      .draw = drawLamp,
      .layerBehindTiles = drawBeams,
      .layerOverTiles = drawShadows,
      .reach = reachOfLamps};
  if (!right) return look;
  look.slots.insert(
      look.slots.end(),
      {{"beam", kBeamLength, kTile, 1, "a lamp's light, which repeats sideways", paintBeam},
       {"shadow", kTile, kShadowHeight, 2, "a shadow that bears weight; one that does not", paintShadow},
       {"shadow_top", kTile, 2, 1, "where a shadow is stood on; white, and tinted in play", paintShadowTop}});
  return look;
}

}  // namespace echoes::gfx
