#include <algorithm>
#include <cmath>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kJade{0x0c3418, 0x1f8c38, 0x58d858, 0xb4fc94, 0xf4ffe4};
constexpr int kSandFrames = 4;
constexpr int kArrowHeadings = 16;
/// From the floor of its tile to the neck of the glass.
constexpr Pixel kFloorToNeck{0, -17};

/// Its sand lies heaped against the lid.
Image paintHourglass(int frame) {
  Image glass = spriteFromText(
      "......cddc...... ...cddddddccb... cddccccccccbbbba b.gttsssssssrg.a ..gttsssssssrg.. ..gwtssssssrrg.. "
      "..g_ttssssrr_g.. ...g__tssr__g... ....g__tr__g.... .....g____g..... ......c__b...... ......c__b...... "
      ".....g____g..... ....g______g.... ...gw_______g... ..gw_________g.. ..gw___ts____g.. ..gw_ttssrr__g.. "
      "c.gttssssssrrg.b cdddddddddddcccb ...bcccbbbbba...",
      kJade,
      {{'a', palette::kGold[0]},
       {'b', palette::kGold[1]},
       {'c', palette::kGold[2]},
       {'d', palette::kGold[3]},
       {'g', kJade[4]},
       {'w', kJade[3]},
       {'_', kJade[0]},
       {'r', kJade[1]},
       {'s', kJade[2]},
       {'t', kJade[3]}});
  for (int y = 9; y < 16; ++y) {
    const int grain = (y + frame) % kSandFrames;
    if (grain < 3) glass.set(7 + grain % 2, y, kJade[4 - grain]);
  }
  return centredIn(2 * kTile, 2 * kTile, glass.outlined(palette::kInk));
}

Image paintHourglassBase(int /*frame*/) {
  const Image base =
      spriteFromText("....3221.... .....21..... .....jj..... ...333222... ..32222111.. 333332222221",
                     palette::kIron, {{'j', kJade[2]}});
  return standingIn(kTile, kTile, base.outlined(palette::kInk), -1);
}

/// Frame 0 points right, and each turns a little further clockwise.
Image paintRingArrow(int frame) {
  const float angle = toFloat(frame) * kTau / kArrowHeadings;
  const Image arrow = Image::painted(11, 11, [angle](int x, int y) {
    const float along = toFloat(x - 5) * std::cos(angle) + toFloat(y - 5) * std::sin(angle);
    const float across = toFloat(y - 5) * std::cos(angle) - toFloat(x - 5) * std::sin(angle);
    const float swept = along + std::abs(across) * 1.15F;
    const bool inside = std::abs(across) < 3.9F && swept < 3.7F && swept > 1.1F;
    return inside ? kJade[swept > 2.4F ? 4 : 3] : palette::kClear;
  });
  return arrow.outlined(faded(kJade[0], .8F));
}

void drawHourglass(const TileView& view, world::Cell cell) {
  const Pixel floor = pixelOf(cell.floor());
  const bool awake = view.isAwake(cell);
  const bool standing = view.isFloor({cell.column, cell.row + 1});
  if (standing) view.canvas.stand("hourglass_base", 0, floor);
  const Pixel neck = floor + kFloorToNeck + (standing ? Pixel{} : view.bob(cell));
  view.canvas.centre("hourglass", view.canvas.time / (awake ? 3 : 7), neck);
  if (awake) drawMotes(view.canvas, {8, {neck.x - 7, neck.y - 14, 14, 4}, 22, kJade[4]});
}

/// Arrowheads run round the ring against the clock, and sand rises inside it.
void drawHourglassRange(const TileView& view, world::Cell cell) {
  constexpr int kArrows = 8;
  constexpr int kStepsPerTurn = 960;
  constexpr int kRadius = world::kReversal.reach / world::kUnitsPerPixel;
  const bool awake = view.isAwake(cell);
  const Pixel centre = pixelOf(cell.centre());
  view.canvas.centre("hourglass_range", awake ? 1 : 0, centre);
  for (int arrow = 0; arrow < kArrows; ++arrow) {
    const float turn = toFloat(arrow) / kArrows - toFloat(view.canvas.time % kStepsPerTurn) / kStepsPerTurn;
    const Vec2 out = Vec2{std::cos(turn * kTau), std::sin(turn * kTau)} * kRadius;
    view.canvas.centre("hourglass_arrow", roundToInt((turn - .25F) * kArrowHeadings), centre + out.rounded(),
                       {.alpha = awake ? 1 : .6F});
  }
  drawMotes(view.canvas, {awake ? 30 : 10, {centre.x - 50, centre.y - 14, 80, 50}, 26, kJade[3]});
}

float hourglassGlow(const TileView& view, world::Cell cell) { return view.isAwake(cell) ? .9F : .55F; }

/// Sand leaps from the glass, and rings close where other casts open them.
void markReversedCast(const Moment& moment) {
  for (const world::Event& event : moment.events) {
    if (event.kind != world::EventKind::Cast || !event.echo.has(world::Tile::Hourglass)) continue;
    const auto pourUp = [&](Vec2 from) {
      moment.emitter.spray(
          {.from = from, .drag = .96F, .gravity = -.05F, .life = 40, .size = 2, .ramp = &kJade},
          {.count = 14, .speed = 1.2F, .heading = Spray::kUpward, .spread = .06F, .scatter = {7, 6}});
    };
    pourUp(vecOf(event.at) + kFeetToHeart);
    const auto glass = world::castTileInReach(moment.level, {world::Tile::Hourglass, world::kReversal},
                                              moment.world.player.feet);
    if (!glass) continue;
    pourUp(vecOf(glass->floor()) + vecOf(kFloorToNeck));
    for (const int delay : {0, 8})
      moment.emitter.ring(vecOf(glass->centre()), kJade, -world::kReversal.reach / world::kUnitsPerPixel,
                          delay);
  }
}

}  // namespace

TileLook hourglassLook() {
  return {
      .colour = kJade[2],
      .slots =
          {
              {"hourglass", 2 * kTile, 2 * kTile, kSandFrames, "its middle is just above its tile; animation",
               paintHourglass},
              {"hourglass_base", kTile, kTile, 1, "under an hourglass that has a floor", paintHourglassBase},
              reachSlot("hourglass_range", world::Tile::Hourglass, kJade),
              {"hourglass_arrow", 13, 13, kArrowHeadings,
               "runs round that ring; pointing right, and then turning clockwise", paintRingArrow},
          },
      .draw = drawHourglass,
      .brightness = hourglassGlow,
      .drawBehindStone = drawHourglassRange,
      .markStep = markReversedCast,
      .echo = EchoLook{"reversal", kJade, spriteFromText("44443 43332 .432. ..3.. .432. 43332 44332", kJade),
                       spriteFromText("444 .3. .3. 432", kJade)}};
}

}  // namespace echoes::gfx
