#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"

/// Fog is drawn in squares that lie between the middles of four tiles, so that it can thin out across an
/// edge.
namespace echoes::gfx {
namespace {

constexpr Ramp kFog{0x4c5870, 0x8c9cb4, 0xbcc8d8, 0xe0e8f0, 0xffffff};
/// In tiles, before the fog repeats.
constexpr Pixel kFogPatch{6, 4};
constexpr int kFogCorners = 4;
constexpr int kWispFrames = 6;
constexpr int kPuffFrames = 6;

/// Round heaps of cloud: 1 in the middle of one, and 0 between them. `lit` is how much it faces up.
struct Billow {
  float fullness = 0;
  float lit = 0;
};

Billow billowAt(int x, int y) {
  Billow top;
  for (int row = y / kTile - 1; row <= y / kTile + 1; ++row) {
    for (int column = x / kTile - 1; column <= x / kTile + 1; ++column) {
      const Pixel id{floorMod(column, kFogPatch.x), floorMod(row, kFogPatch.y)};
      const float across = toFloat(x - column * kTile) - hashed(id.x, id.y, 1) * kTile;
      const float down = toFloat(y - row * kTile) - hashed(id.x, id.y, 2) * kTile;
      const float fullness = 1 - lengthOf(across / 16, down / 13);
      if (fullness > top.fullness) top = {fullness, -down / 13};
    }
  }
  return top;
}

/// The frame's bits are the corners in mist: top left, top right, bottom left, bottom right.
Image paintFog(int frame) {
  const auto corner = [frame](int bit) { return toFloat(frame >> bit & 1); };
  return Image::painted(kFogPatch.x * kTile, kFogPatch.y * kTile, [&](int x, int y) {
    const float u = (toFloat(x % kTile) + .5F) / kTile;
    const float v = (toFloat(y % kTile) + .5F) / kTile;
    const float cover = std::lerp(std::lerp(corner(0), corner(1), u), std::lerp(corner(2), corner(3), u), v);
    if (cover < .05F) return palette::kClear;
    const Billow billow = billowAt(x, y);
    const float density = smoothstep((cover - .5F + (billow.fullness - .5F) * .62F) * 1.5F + .5F);
    const float drift = wrappedNoise(toFloat(x) / 32, toFloat(y) / 8, {kFogPatch.x / 2, kFogPatch.y * 2});
    const float thickness = density * std::min(cover * 6, 1.F) *
                            (5.2F + drift * 2.8F + billow.fullness * 1.4F + billow.lit * .6F);
    return faded(kFog.smooth(2.5F + drift * .8F + billow.lit * .25F),
                 toFloat(ditherStep(thickness, x, y, .7F)) * .062F);
  });
}

/// A streamer of cloud with a curl, from faint to full.
Image paintWisp(int frame) {
  const Image curl = spriteFromText(
      "..........3444.............. .........34..43............. .....344.4.34.4..3443....... "
      "....3...34..443.34...3...... 233443....3....43..2..33322. ..2233444433444433333222.... "
      "......2222333322222.........",
      kFog);
  Image wisp(2 * kTile, 8);
  wisp.blit(curl, 2, 0, Blend::Over, toFloat(frame + 1) / kWispFrames * .55F);
  return wisp;
}

/// A small cloud that swells and thins away.
Image paintPuff(int frame) {
  const float age = toFloat(frame) / kPuffFrames;
  return Image::painted(kTile, kTile, [age](int x, int y) {
    float fullness = 0;
    for (const Vec2 heap : {Vec2{4, 9.5F}, Vec2{7.5F, 6.5F}, Vec2{11, 9.5F}})
      fullness = std::max(fullness, 1 - lengthOf(toFloat(x) - heap.x, toFloat(y) - heap.y) / (3.9F + age));
    if (fullness <= 0 || bayer(x, y) + .5F < age * 1.1F - fullness * .4F) return palette::kClear;
    return faded(kFog.nearest(4.6F - toFloat(y) * .22F), .9F - age * .45F);
  });
}

bool countsAsMist(const TileView& view, world::Cell cell) {
  return view.grid.contains(cell) && view.state.level->traitsAt(cell).has(world::Trait::Mist);
}

/// For the square whose top left corner is in this cell. Fog runs on into a wall beside it, and does not
/// thin.
int fogFrameAt(const TileView& view, world::Cell first) {
  const auto cellOf = [first](int corner) {
    return world::Cell{first.column + corner % 2, first.row + corner / 2};
  };
  int misty = 0;
  for (int corner = 0; corner < kFogCorners; ++corner)
    misty |= countsAsMist(view, cellOf(corner)) ? 1 << corner : 0;
  if (misty == 0) return 0;
  int walls = 0;
  int frame = misty;
  for (int corner = 0; corner < kFogCorners; ++corner) {
    const world::Cell cell = cellOf(corner);
    if (view.grid.contains(cell) ? !view.isWall(cell) : cell.row >= view.grid.rows()) continue;
    walls |= 1 << corner;
    if ((misty & (1 << (corner ^ 1) | 1 << (corner ^ 2))) != 0) frame |= 1 << corner;
  }
  constexpr int kAll = (1 << kFogCorners) - 1;
  return (misty | walls) == kAll ? kAll : frame;
}

void drawFog(const TileView& view, world::Tile /*mist*/) {
  constexpr Pixel kOrigin{kTile / 2, kTile / 2};
  const Rect seen = view.canvas.view.movedBy(Pixel{} - kOrigin);
  Rect air = rectOf(view.grid);
  air.height += kTile;
  for (int row = floorDiv(seen.y, kTile); row * kTile < seen.bottom(); ++row) {
    for (int column = floorDiv(seen.x, kTile); column * kTile < seen.right();) {
      const int frame = fogFrameAt(view, {column, row});
      Rect run = rectOf(world::Cell{column, row}).movedBy(kOrigin);
      for (++column; column * kTile < seen.right() && fogFrameAt(view, {column, row}) == frame; ++column)
        run.width += kTile;
      if (frame != 0) view.canvas.drawRepeated("mist", frame, run.clippedTo(air), kOrigin);
    }
  }
}

/// Wisps come and go here and there, and always across what stands in the mist.
void drawWisps(const TileView& view, world::Tile mist) {
  constexpr int kWispSteps = 360;
  forEachTileIn(view.grid, view.canvas.view.grownBy(2 * kTile), [&](world::Cell cell, world::Tile tile) {
    if (!countsAsMist(view, cell)) return;
    const int clock = view.canvas.time + hashedBelow(kWispSteps, cell.column, cell.row);
    const float age = toFloat(clock % kWispSteps) / kWispSteps;
    const Pixel middle = pixelOf(cell.centre());
    if (tile != mist) {
      view.canvas.centre("mist_wisp", kWispFrames - 1,
                         middle + Pixel{roundToInt(std::sin(age * kTau) * 3), 2});
    } else if ((cell.column + cell.row * 2) % 3 == 0 &&
               hashed(cell.column, cell.row, clock / kWispSteps) < .3F &&
               countsAsMist(view, {cell.column - 1, cell.row}) &&
               countsAsMist(view, {cell.column + 1, cell.row})) {
      const int frame = std::min(floorToInt(std::min(age, 1 - age) * 3 * kWispFrames), kWispFrames - 1);
      view.canvas.centre("mist_wisp", frame, middle + Pixel{roundToInt(age * 16) - 8, 0});
    }
  });
}

void drawMistIcon(const TileView& view, world::Cell cell) {
  view.canvas.draw("mist_puff", 0, rectOf(cell).corner());
}

TileReach reachOfMist(const world::Level& level, world::Tile /*mist*/) {
  TileReach reach;
  forEachTileIn(level.grid(), rectOf(level.grid()), [&](world::Cell cell, world::Tile /*tile*/) {
    if (level.traitsAt(cell).has(world::Trait::Mist)) reach.cells.push_back(cell);
  });
  return reach;
}

void puffAt(Emitter& emitter, Vec2 heart, int count) {
  emitter.spray({.kind = Particle::Kind::Picture,
                 .from = heart,
                 .drag = .92F,
                 .gravity = -.004F,
                 .life = 30,
                 .size = kPuffFrames,
                 .slot = "mist_puff"},
                {.count = count, .speed = 1.1F, .even = true});
}

}  // namespace

/// Going in, the spirit's own colour closes up and the fog parts. Coming out, it opens again.
void markMist(const Moment& moment, const world::Event& event) {
  const Vec2 heart = vecOf(event.at) + kFeetToHeart;
  puffAt(moment.emitter, heart, event.on ? 5 : 3);
  moment.emitter.ring(heart, palette::kAmber, event.on ? -18 : 18);
}

void markBlink(const Moment& moment, const world::Event& event) {
  const Vec2 from = vecOf(event.at) + kFeetToHeart;
  const Vec2 to = vecOf(moment.world.echoes[event.value].pose.feet()) + kFeetToHeart;
  const Ramp& ramp = rampOfEcho(event.echo);
  puffAt(moment.emitter, from, 3);
  moment.emitter.ring(from, ramp, -12);
  moment.emitter.streak(from, to, ramp);
  moment.emitter.ring(to, ramp, 16);
}

TileLook mistLook() {
  return {
      .colour = kFog[2],
      .slots =
          {
              {"mist", kFogPatch.x * kTile, kFogPatch.y * kTile, 1 << kFogCorners,
               "fog, which repeats both ways; a frame for each set of corners", paintFog},
              {"mist_wisp", 2 * kTile, 8, kWispFrames, "drifts in the fog; from faint to full", paintWisp},
              {"mist_puff", kTile, kTile, kPuffFrames, "where mist is stirred; animation", paintPuff},
          },
      .drawIcon = drawMistIcon,
      .layerBehindStone = drawFog,
      .layerOverTiles = drawWisps,
      .reach = reachOfMist};
}

}  // namespace echoes::gfx
