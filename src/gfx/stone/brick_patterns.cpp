#include <cmath>
#include <cstdlib>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx {
namespace {

/// From one joint up to the next.
struct BrickSpan {
  int from;
  int to;

  [[nodiscard]] int middle() const { return (from + to) / 2; }
};

/// `joint(k)` grows with k, and lies near k times `pitch`.
template <typename Joints>
BrickSpan stretchAt(int position, int pitch, Joints joint) {
  int k = floorDiv(position, pitch);
  BrickSpan stretch{joint(k), joint(k + 1)};
  while (stretch.from > position) stretch = {joint(--k), stretch.from};
  while (stretch.to <= position) stretch = {stretch.to, joint(++k + 1)};
  return stretch;
}

/// Moves a joint that would leave a sliver beside a wall onto the wall.
int snappedToWall(const StoneDepth& rock, int joint, int y) {
  const int edge = floorDiv(joint + kTile / 2, kTile) * kTile;
  return std::abs(joint - edge) < 6 && rock.solid(edge - 1, y) != rock.solid(edge, y) ? edge : joint;
}

/// A block of a course that starts at `top`, with joints about `pitch` apart.
Pixel coursedBlock(const StoneDepth& rock, int x, int top, int height, int pitch, int jitter) {
  const int shift = hashedBelow(pitch, top, 0, 3);
  const BrickSpan along = stretchAt(x, pitch, [&](int k) {
    return snappedToWall(rock, k * pitch - shift + hashedBelow(jitter, k, top, 4), top);
  });
  return {along.middle(), top + height / 2};
}

/// Where a pixel lies in its tile, and which sides of the tile are open to the air.
struct TileFace {
  TileFace(const StoneDepth& rock, int px, int py)
      : x(floorMod(px, kTile)),
        y(floorMod(py, kTile)),
        left(px - x),
        top(py - y),
        floor(!rock.solid(px, py - kTile)),
        ceiling(!rock.solid(px, py + kTile)),
        west(!rock.solid(px - kTile, py)),
        east(!rock.solid(px + kTile, py)) {}

  int x;
  int y;
  int left;
  int top;
  bool floor;
  bool ceiling;
  bool west;
  bool east;
};

/// Mossgate: weathered ashlar. Each bay of a tile's row has its own two courses, and some have one great
/// block.
BrickPixel ashlar(const StoneDepth& rock, int x, int y) {
  const int top = floorDiv(y, kTile) * kTile;
  const int shift = hashedBelow(37, top, 0, 1);
  const BrickSpan bay = stretchAt(
      x, 37, [&](int k) { return snappedToWall(rock, k * 37 - shift + hashedBelow(16, k, top, 2), top); });
  const int width = bay.to - bay.from;
  const int split = 6 + hashedBelow(5, bay.from, top, 3);
  const bool upper = y - top < split;
  Pixel centre{0, top + (upper ? split : split + kTile) / 2};
  BrickSpan part = bay;
  if (hashed(bay.from, top, 4) < .3F && width > 30) {
    part.from += 17;
    if (x < part.from) return {{bay.from + 8, top + 8}};
  }
  if (part.to - part.from > 24) {
    const int joint =
        snappedToWall(rock, part.middle() + (upper ? -1 : 1) * (2 + hashedBelow(4, bay.from, centre.y)), top);
    part = x < joint ? BrickSpan{part.from, joint} : BrickSpan{joint, part.to};
  }
  centre.x = part.middle();
  return {centre, 0, hashed(centre.x, centre.y, 5) < .22F};
}

/// The Cistern: brick, dressed with copings, quoins and a soldier course.
BrickPixel brickwork(const StoneDepth& rock, int x, int y) {
  const TileFace tile(rock, x, y);
  if (tile.floor && tile.y < 6) return {coursedBlock(rock, x, tile.top, 6, 22, 6), .3F};
  if (tile.ceiling && tile.y >= 6) {
    const int voussoir = std::min(tile.x / 5, 2);
    return {{tile.left + voussoir * 5 + 2, tile.top + 12}, voussoir == 1 ? -.3F : -.7F, true};
  }
  const int quoin = tile.y < 6 ? 6 : 10;
  const int quoinY = tile.top + (tile.y < 6 ? 2 : 10);
  if (tile.west && tile.x < quoin) return {{tile.left + 3, quoinY}};
  if (tile.east && tile.x >= kTile - quoin) return {{tile.left + 12, quoinY}};
  const int course = tile.y < 6 ? 0 : (tile.y - 1) / 5 * 5 + 1;
  const Pixel centre = coursedBlock(rock, x, tile.top + course, 5, 11, 2);
  return {centre, -.35F, hashed(centre.x, centre.y, 5) < .85F};
}

/// Mirror Court: a lattice of glazed lozenges, framed in marble, with a toothed frieze under each floor.
BrickPixel marquetry(const StoneDepth& rock, int x, int y) {
  const TileFace tile(rock, x, y);
  if (tile.floor && tile.y < 5) return {coursedBlock(rock, x, tile.top, 4, 32, 1), .6F};
  if (tile.west && tile.x < 5) return {{tile.left + 2, tile.top + 7}, .2F};
  if (tile.east && tile.x >= 11) return {{tile.left + 13, tile.top + 7}, .2F};
  if (tile.ceiling && tile.y >= 11) return {{tile.left + tile.x / 8 * 8 + 4, tile.top + 13}};
  if (tile.floor && tile.y < 13) {
    const bool entry = std::abs(tile.x % 8 * 2 - 6) <= std::min(4, (tile.y - 6) * 2) && tile.y < 12;
    return {{tile.left + 8, tile.top + 9}, entry ? -1.5F : .3F, entry};
  }
  const int rising = floorDiv(x + y, kTile);
  const int falling = floorDiv(x - y, kTile);
  const Pixel centre{(rising + falling + 1) * kTile / 2, (rising - falling) * kTile / 2};
  const bool glazed = floorMod(rising + falling, 2) == 0;
  const int fromCentre = std::abs(x - centre.x + 1) + std::abs(y - centre.y + 1);
  return {centre, glazed && fromCentre < 2 ? 1.2F : -.3F, glazed};
}

/// Cinder Deep: columns of basalt, each with a lit and a shaded facet, broken on the slant.
BrickPixel basalt(const StoneDepth& /*rock*/, int x, int y) {
  const int left = floorDiv(x, kTile) * kTile;
  const int split = left + 6 + hashedBelow(5, left, 0, 1);
  const BrickSpan column = x < split ? BrickSpan{left, split} : BrickSpan{split, left + kTile};
  const int ridge = column.from + 2 + hashedBelow(3, column.from, 0, 2);
  const int shift = hashedBelow(23, column.from, 0, 3);
  const BrickSpan drum = stretchAt(y + std::abs(x - ridge) / 2, 23, [&](int k) {
    return k * 23 - shift + hashedBelow(12, column.from, k, 4);
  });
  const Pixel centre{column.middle(), drum.middle()};
  return {centre, x <= ridge ? .55F : -.45F, hashed(centre.x, centre.y, 5) < .3F};
}

/// First Light: great many-sided boulders, fitted without courses.
BrickPixel cyclopean(const StoneDepth& /*rock*/, int x, int y) {
  constexpr Pixel kPitch{19, 13};
  Pixel nearest;
  int least = 1 << 20;
  const int firstRow = floorDiv(y - kPitch.y / 2, kPitch.y);
  for (int row = firstRow; row < firstRow + 2; ++row) {
    const int shift = floorMod(row * 8, kPitch.x);
    const int firstColumn = floorDiv(x - shift - kPitch.x / 2, kPitch.x);
    for (int column = firstColumn; column < firstColumn + 2; ++column) {
      const int jitter = hashedBelow(88, column, row, 1);
      const Pixel centre{column * kPitch.x + shift + 4 + jitter % 11, row * kPitch.y + 3 + jitter / 11};
      const int distance = (x - centre.x) * (x - centre.x) + 2 * (y - centre.y) * (y - centre.y);
      if (distance < least) {
        least = distance;
        nearest = centre;
      }
    }
  }
  const float pillow = toFloat(nearest.y - y) * .09F + toFloat(nearest.x - x) * .03F;
  return {nearest, pillow, hashed(nearest.x, nearest.y, 5) < .35F};
}

/// Sandfall: long slabs of sandstone in beds that roll like dunes, each streaked as the wind laid it.
BrickPixel sandstone(const StoneDepth& /*rock*/, int x, int y) {
  const auto rollAt = [](int column) {
    return roundToInt(std::sin(toFloat(column) / 15) * 2.4F + std::sin(toFloat(column) / 41) * 3);
  };
  const int level = y + rollAt(x);
  const BrickSpan bed = stretchAt(level, 9, [](int k) { return k * 9 + hashedBelow(5, k, 0, 1); });
  const int shift = hashedBelow(27, bed.from, 0, 2);
  const BrickSpan slab = stretchAt(x + (level - bed.middle()) / 2, 27,
                                   [&](int k) { return k * 27 - shift + hashedBelow(8, k, bed.from, 3); });
  const float streak = floorMod(level + floorDiv(x, 7), 3) == 0 ? -.45F : .1F;
  return {{slab.middle(), bed.middle() - rollAt(slab.middle())}, streak, hashed(bed.from, 0, 5) < .45F};
}

/// The Playhouse: lacquered herringbone, between fluted pilasters and under a dentilled cornice.
BrickPixel parquet(const StoneDepth& rock, int x, int y) {
  const TileFace tile(rock, x, y);
  if (tile.floor && tile.y < 7) return {coursedBlock(rock, x, tile.top, 6, 32, 1), .4F};
  if (tile.floor && tile.y < 11) return {{tile.left + tile.x / 4 * 4 + 1, tile.top + 8}, .5F};
  if (tile.ceiling && tile.y >= 12) return {{tile.left + 8, tile.top + 14}, tile.x % 2 == 0 ? .6F : -.6F};
  const float flute = tile.x % 2 == 0 ? .5F : -.4F;
  if (tile.west && tile.x < 6) return {{tile.left + 2, tile.top + 7}, flute};
  if (tile.east && tile.x >= 10) return {{tile.left + 13, tile.top + 7}, flute};
  // Boards of three squares, in a grid that stands on its corner.
  constexpr int kSquare = 6;
  const Pixel square{floorDiv(x + y, kSquare), floorDiv(y - x, kSquare)};
  const int place = floorMod(square.x - square.y, 6);
  const Pixel middle = square + (place < 3 ? Pixel{1 - place, 0} : Pixel{0, place - 4});
  return {{(middle.x - middle.y) * kSquare / 2, (middle.x + middle.y + 1) * kSquare / 2}, -.4F, place < 3};
}

/// Cloud Garden: limestone and terracotta, laid in fans like clouds in a woodcut.
BrickPixel fanWork(const StoneDepth& /*rock*/, int x, int y) {
  constexpr int kRadius = 10;
  constexpr int kRise = 7;
  // Each row of fans covers the feet of the one above.
  for (int row = floorDiv(y + kRadius, kRise);; --row) {
    const int shift = floorMod(row, 2) * kRadius;
    const Pixel hub{floorDiv(x + shift, 2 * kRadius) * 2 * kRadius + kRadius - shift, row * kRise};
    const float out = lengthOf(toFloat(x - hub.x) + .5F, toFloat(y - hub.y) + .5F);
    if (out > kRadius && hub.y > y - kRise) continue;
    return {hub - Pixel{0, 5}, std::abs(out - 6) < .6F ? -.8F : (out - 6) * .1F,
            hashed(hub.x, hub.y, 5) < .22F};
  }
}

/// Rimehold: tarred logs, whose sawn ends show at every corner.
BrickPixel logWall(const StoneDepth& rock, int x, int y) {
  constexpr int kLog = kTile / 2;
  const TileFace tile(rock, x, y);
  const int top = floorDiv(y, kLog) * kLog;
  const bool post = hashed(tile.left, floorDiv(y, 3 * kTile), 7) < .14F;
  if ((tile.x < kLog && (tile.west || post)) || (tile.x >= kLog && tile.east)) {
    const Pixel heart{floorDiv(x, kLog) * kLog + 3, top + 3};
    const float out = lengthOf(toFloat(x - heart.x), toFloat(y - heart.y));
    if (out > 3.7F) return {heart, -2.6F};
    return {heart, std::abs(out - 2) < .5F ? -.2F : .9F};
  }
  const Pixel centre = coursedBlock(rock, x, top, kLog, 30, 2);
  const float bark = noise(toFloat(x) / 9, toFloat(y), 2) > .7F ? -.6F : 0;
  return {centre, .7F - toFloat(y - top) * .3F + bark, hashed(top, floorDiv(centre.x, 90), 5) < .25F};
}

/// The Far Side: black glass, splintered into triangles that each catch the light their own way.
BrickPixel splinters(const StoneDepth& /*rock*/, int x, int y) {
  const int across = x + floorDiv(y, 2);
  const int down = y - floorDiv(x, 3);
  const BrickSpan band = stretchAt(down, 13, [](int k) { return k * 13 + hashedBelow(6, k, 0, 1); });
  const BrickSpan piece =
      stretchAt(across, 16, [&](int k) { return k * 16 + hashedBelow(8, k, band.from, 2); });
  const float u = toFloat(across - piece.from) / toFloat(piece.to - piece.from);
  const float v = toFloat(down - band.from) / toFloat(band.to - band.from);
  const bool upper = v < (hashed(piece.from, band.from, 3) < .6F ? u : 1 - u);
  const int middle = (2 * piece.middle() - band.middle()) * 3 / 7;
  const Pixel centre{middle, band.middle() + middle / 3 + (upper ? -2 : 2)};
  return {centre, (upper ? .7F : -.1F) - v * .9F, hashed(centre.x, centre.y, 5) < .4F};
}

// clang-format off
constexpr base::PerTheme<BrickPattern> kPatterns{
    {ashlar,    {0x07070f, 0x0e131d, 0x19222f, 0x273443, 0x3a4b59, 0x546873, 0x7b8f95, 0xb4bcc2}, 3.4F, .8F, .17F, .42F},
    {brickwork, {0x07060a, 0x131017, 0x211a25, 0x352935, 0x4a3a46, 0x625058, 0x847274, 0xb0a49c}, 1.3F, .6F, .04F, .4F},
    {marquetry, {0x080712, 0x0c1428, 0x122444, 0x183a60, 0x24567c, 0x3c7a98, 0x70a8bc, 0xc2dae0}, 0, .35F, .06F, .2F},
    {basalt,    {0x060508, 0x0e0e16, 0x181a25, 0x252836, 0x373b4c, 0x505568, 0x787c8c, 0xb0b0b8}, 0, .5F, 0, 0, true},
    {cyclopean, {0x0b0b19, 0x1a1728, 0x2c2539, 0x43374c, 0x5f4e60, 0x826c78, 0xa8929a, 0xd0c0c0}, 0, .6F, .1F, 0},
    {sandstone, {0x0b070d, 0x1a1219, 0x2d2026, 0x453236, 0x624a48, 0x866a60, 0xae9280, 0xdcc8b0}, 3, .4F, .08F, 0},
    {parquet,   {0x05080b, 0x0c1018, 0x151c2a, 0x202a3e, 0x303c56, 0x4a5672, 0x7c869a, 0xc4c8c8}, 0, .25F, .02F, 0},
    {fanWork,   {0x0a0a0e, 0x1a1416, 0x2e2122, 0x48322e, 0x68483c, 0x8c6650, 0xb49070, 0xe0c8a4}, 0, .4F, .04F, .36F},
    {logWall,   {0x09070a, 0x131116, 0x201d24, 0x312d35, 0x47424a, 0x635d64, 0x8c868a, 0xc4c0c0}, 1.5F, .3F, 0, 0},
    {splinters, {0x040408, 0x0b0c18, 0x15172a, 0x222540, 0x34395a, 0x50567a, 0x8086a4, 0xc8cce0}, 0, 0, 0, 0, true},
};
// clang-format on

}  // namespace

const BrickPattern& brickPatternOf(Theme theme) { return kPatterns[theme]; }

}  // namespace echoes::gfx
