#include "gfx/paint/noise.hpp"
#include "gfx/paint/plants.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx {
namespace {

using world::Tile;

struct Flora {
  plants::Plant standing;
  plants::Plant hanging;
  /// The share of floor and of ceiling tiles that have such a plant.
  float standingShare;
  float hangingShare;
  /// The share of floor that is left bare.
  float bare;
  /// Pixels of cover on a floor: its body, and the longest runs that drip from it, and their width.
  float cover;
  float drips;
  float dripWidth;
  /// The tallest blades, and the longest fringe under a ceiling.
  float grass;
  float fringe;
  /// How far the cover breaks up into flecks, 0..1.
  float scatter = 0;
};

// clang-format off
constexpr base::PerTheme<Flora> kFloras{
    {plants::fern,        plants::ivy,      .55F, .5F,  .18F, 2.5F, 7,  2.3F, 11, 14},
    {plants::bulrushes,   plants::weed,     .4F,  .6F,  .3F,  1,    15, 1.4F, 4,  18},
    {plants::blossomTree, plants::wisteria, .22F, .45F, .1F,  1.2F, 3,  1.8F, 3,  5, .8F},
    {plants::deadBush,    plants::chain,    .25F, .2F,  .1F,  1.5F, 4,  3.5F, 0,  0},
    {plants::fir,         plants::icicle,   .3F,  .6F,  0,    3.5F, 5,  6,    0,  0},
    {plants::agave,       plants::roots,    .2F,  .25F, .12F, 3,    9,  1.2F, 0,  0},
    {plants::paperFan,    plants::tassel,   .14F, .3F,  0,    3,    0,  1,    0,  0},
    {plants::seedHeads,   plants::bindweed, .6F,  .6F,  .05F, 2.5F, 5,  3,    8,  8},
    {plants::birch,       plants::icicle,   .25F, .7F,  0,    5,    3,  9,    0,  3},
    {plants::moonwort,    plants::crumbs,   .3F,  .5F,  .15F, .6F,  2,  1.5F, 0,  0, .6F},
};
// clang-format on

constexpr int kLongestHanging = 30;

/// Calls `visit(left, top)` in reading order for each stone tile whose growth may reach the brush.
template <typename Visitor>
void forEachStoneNear(const Brush& brush, const StoneDepth& rock, Visitor visit) {
  const Rect cells = cellsCovering(brush.area(), kTile).grownBy(2);
  for (int top = cells.y * kTile; top < cells.bottom() * kTile; top += kTile) {
    for (int left = cells.x * kTile; left < cells.right() * kTile; left += kTile) {
      if (rock.solid(left, top)) visit(left, top);
    }
  }
}

bool needsBareFloor(Tile tile) {
  return tile == Tile::Spikes || tile == Tile::Veil || world::letterOf(tile) ||
         infoOf(tile).traits.has(world::Trait::Solid);
}

class MossPainter {
 public:
  MossPainter(Brush& brush, const StoneDepth& rock, Theme theme)
      : brush_(brush), rock_(rock), moss_(kThemeColours[theme].moss), flora_(kFloras[theme]) {}

  void tend(int left, int top) {
    const Tile above = rock_.tileAt(left, top - 1);
    if (!needsBareFloor(above)) {
      for (int x = left; x < left + kTile; ++x) coverFloor(x, top, above == Tile::Empty);
      if (isOpen(left - 1, top)) trailOverCorner({left + 1, top + 3});
      if (isOpen(left + kTile, top)) trailOverCorner({left + kTile - 2, top + 3});
    }
    if (isOpen(left, top + kTile)) hangFromCeiling(left, top + kTile);
  }

 private:
  [[nodiscard]] bool isOpen(int x, int y) const { return rock_.tileAt(x, y) == Tile::Empty; }

  void coverFloor(int x, int y, bool roomAbove) {
    const float lush = noise(toFloat(x) / 19, toFloat(y), 4);
    if (lush - hashed(x / 2, y, 6) * flora_.scatter < flora_.bare) return;
    const float drip = noise(toFloat(x) / flora_.dripWidth, toFloat(y));
    const int thick = std::min(
        kTile - 2, floorToInt(1.5F + lush * (flora_.cover + drip * drip * drip * flora_.drips * 1.3F)));
    brush_.dot(x, y, moss_[4]);
    for (int i = 1; i < thick; ++i)
      brush_.dot(x, y + i,
                 moss_.nearest(3.9F - 2.9F * toFloat(i) / toFloat(thick - 1) + (i == 1 ? 1.F : 0.F)));
    brush_.dot(x, y + thick, moss_[0]);

    const float tuft = noise(toFloat(x) / 4.5F, toFloat(y), 1);
    const int tall =
        floorToInt(tuft * tuft * flora_.grass * (.4F + hashed(x, y) * .8F) * (x % 2 == 0 ? .35F : 1));
    const float lean = (hashed(x, y, 3) - .5F) * .14F;
    for (int i = 0; i < (roomAbove ? tall : std::min(tall, 2)); ++i) {
      brush_.dot(x + roundToInt(lean * toFloat(i * i)), y - 1 - i, moss_[i > tall - 3 ? 3 : 2]);
    }
  }

  void trailOverCorner(Pixel root) {
    if (hashed(root.x, root.y, 5) > flora_.hangingShare * 1.4F) return;
    const int room = rock_.solid(root.x, root.y + kTile) || isOpen(root.x, root.y + kTile) ? 18 : 4;
    flora_.hanging(brush_, root, 8 + hashedBelow(room, root.x, root.y), moss_);
  }

  void hangFromCeiling(int left, int y) {
    for (int x = left; x < left + kTile; ++x) {
      const float patch = noise(toFloat(x) / 9, toFloat(y), 2);
      const int length = floorToInt(patch * patch * patch * flora_.fringe * hashed(x, y));
      for (int i = 0; i < length; ++i) brush_.dot(x, y - 1 + i, moss_[i % 4 == 3 ? 2 : 1]);
    }
    if (hashed(left, y, 8) > flora_.hangingShare) return;
    const bool highRoom = isOpen(left, y + kTile) && isOpen(left, y + 2 * kTile);
    const int length = highRoom ? 10 + hashedBelow(kLongestHanging - 10, left, y) : 8;
    flora_.hanging(brush_, {left + 3 + hashedBelow(10, left, y, 9), y}, length, moss_);
  }

  Brush& brush_;
  const StoneDepth& rock_;
  const Ramp& moss_;
  const Flora& flora_;
};

}  // namespace

plants::Plant standingPlantOf(Theme theme) { return kFloras[theme].standing; }
plants::Plant hangingPlantOf(Theme theme) { return kFloras[theme].hanging; }

void paintUndergrowth(Brush& brush, const StoneDepth& rock, Theme theme) {
  const Flora& flora = kFloras[theme];
  forEachStoneNear(brush, rock, [&](int left, int top) {
    if (rock.tileAt(left, top - 1) != Tile::Empty || hashed(left, top, 10) > flora.standingShare) return;
    const Pixel root{left + 3 + hashedBelow(10, left, top, 11), top};
    flora.standing(brush, root, 12 + hashedBelow(12, left, top, 12), kThemeColours[theme].moss);
  });
}

void paintGrowth(Brush& brush, const StoneDepth& rock, Theme theme) {
  MossPainter painter(brush, rock, theme);
  forEachStoneNear(brush, rock, [&](int left, int top) { painter.tend(left, top); });
}

}  // namespace echoes::gfx
