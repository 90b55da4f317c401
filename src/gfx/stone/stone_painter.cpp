#include "gfx/paint/noise.hpp"
#include "gfx/stone/masonry_painters.hpp"

namespace echoes::gfx {
namespace {

/// Lays the blocks of an area, and then shades each pixel by where it lies in its block and in the wall.
class StonePainter {
 public:
  StonePainter(const StoneDepth& rock, Theme theme, BlockCut cut, Rect area)
      : rock_(rock),
        look_(kThemeColours[theme]),
        pattern_(brickPatternOf(theme)),
        cut_(cut),
        area_(area.grownBy(kMargin)) {
    spots_.resize(static_cast<std::size_t>(area_.width) * area_.height);
    for (int y = area_.y; y < area_.bottom(); ++y) {
      for (int x = area_.x; x < area_.right(); ++x) {
        if (rock.solid(x, y)) lay(x, y);
      }
    }
    for (int y = area_.y; y + 1 < area_.bottom(); ++y) {
      for (int x = area_.x; x + 1 < area_.right(); ++x) {
        const int i = indexOf(x, y);
        spots_[i].face = spots_[i].solid && continues(i, i + 1) && continues(i, i + area_.width);
      }
    }
  }

  [[nodiscard]] Colour colourAt(int x, int y) const {
    const int i = indexOf(x, y);
    const Spot& spot = spots_[i];
    const bool floor = !spots_[i - area_.width].solid;
    const bool ceiling = !spots_[i + area_.width].solid;
    const bool wall = !spots_[i - 1].solid || !spots_[i + 1].solid;
    if (!spot.solid)
      return floor && ceiling && !spots_[i - 1].solid && !spots_[i + 1].solid ? Colour{} : look_.stone[0];
    if (floor) return look_.stone[spot.face ? 7 : 5];

    const float light = lightAt(x, y, spot);
    const Inset inset{faceRun(i, -1), faceRun(i, -area_.width), faceRun(i, 1), faceRun(i, area_.width)};
    if (!spot.face || chipped(spot, inset)) return jointColour(x, y, light);
    const float value = faceValue(x, y, spot, light, inset);
    // The haze lights walls and ceilings from the side and below, which parts them from what lies behind.
    if (ceiling) return mix(look_.stone[4], look_.haze[6], .45F);
    if (wall) return look_.stone.nearest(std::max(value, 4.6F));
    if (light > 2 && stained(x, y, inset)) return look_.moss.nearest(std::min(value * .45F - .4F, 2.F));
    return (spot.block.inlay ? pattern_.inlay : look_.stone).nearest(value);
  }

 private:
  static constexpr int kMaxInset = 3;
  static constexpr int kMargin = kMaxInset + 1;

  struct Spot {
    BrickPixel block;
    bool solid = false;
    /// Not a joint.
    bool face = false;
  };
  /// Pixels of face on each side of a pixel, up to `kMaxInset`.
  struct Inset {
    int left;
    int top;
    int right;
    int bottom;
  };

  [[nodiscard]] int indexOf(int x, int y) const { return (y - area_.y) * area_.width + x - area_.x; }

  void lay(int x, int y) {
    BrickPixel block = pattern_.blockAt(rock_, x, y);
    if (cut_ == BlockCut::AtTiles)
      block.centre = block.centre + Pixel{floorDiv(x, kTile) * 64, floorDiv(y, kTile) * 64};
    spots_[indexOf(x, y)] = {block, true};
  }

  [[nodiscard]] bool continues(int i, int next) const {
    return !spots_[next].solid || spots_[next].block.centre == spots_[i].block.centre;
  }

  [[nodiscard]] int faceRun(int i, int stride) const {
    int run = 0;
    while (run < kMaxInset && spots_[i + (run + 1) * stride].face) ++run;
    return run;
  }

  /// Depth is taken mostly at the block's centre, so that whole blocks drop into the dark.
  [[nodiscard]] float lightAt(int x, int y, const Spot& spot) const {
    const Pixel centre = spot.block.centre;
    const float own = hashed(centre.x, centre.y, 6) - .5F;
    if (cut_ == BlockCut::AtTiles) return 3.8F + own;
    const float sunk = .3F * rock_.depth(x, y) + .7F * rock_.depth(centre.x, centre.y);
    const float near = 1 - sunk / StoneDepth::kMaxDepth;
    const float skylit = rock_.solid(centre.x, centre.y - 12) ? 0 : .55F;
    const float deep = .76F + noise(toFloat(centre.x) / 47, toFloat(centre.y) / 29, 7) * .8F;
    return deep + near * near * (4.9F - deep) + skylit + own * (.5F + near * .8F);
  }

  [[nodiscard]] bool chipped(const Spot& spot, const Inset& inset) const {
    const int fromCorner = std::min(inset.left, inset.right) + std::min(inset.top, inset.bottom);
    if (toFloat(fromCorner) >= pattern_.chipping) return false;
    const int corner =
        static_cast<int>(inset.left < inset.right) + 2 * static_cast<int>(inset.top < inset.bottom);
    const float wear = hashed(spot.block.centre.x, spot.block.centre.y, corner);
    return toFloat(fromCorner) < std::min(3.F, wear * wear * wear * (pattern_.chipping - 1) + .01F);
  }

  [[nodiscard]] bool cracked(int x, int y, Pixel centre) const {
    if (hashed(centre.x, centre.y, 8) >= pattern_.cracked) return false;
    return x ==
           centre.x + roundToInt(toFloat(y - centre.y) * .6F + noise(toFloat(y) / 2, toFloat(centre.x)) * 2);
  }

  [[nodiscard]] float faceValue(int x, int y, const Spot& spot, float light, const Inset& inset) const {
    const Pixel centre = spot.block.centre;
    if (cracked(x, y, centre)) return light * .5F - .3F;
    float relief = spot.block.relief;
    if (inset.top == 0) relief += 1.4F;
    if (inset.left == 0) relief += .6F;
    if (inset.right == 0) relief -= .6F;
    if (inset.bottom == 0) relief -= .9F;
    if (light > 1.6F) {
      const float grain =
          noise(toFloat(x + centre.y * 7) / 4, toFloat(y + centre.x * 5) / 2.2F) + hashed(x, y) * .16F;
      if (grain > .84F) relief += pattern_.grain;
      if (grain < .33F) relief -= pattern_.grain;
    }
    return toFloat(roundToInt(light)) + relief * std::clamp(light / 3, .3F, 1.F);
  }

  [[nodiscard]] Colour jointColour(int x, int y, float light) const {
    if (pattern_.smoulders && cut_ == BlockCut::Freely && rock_.depth(x, y) > 9) {
      const float heat = fbm(toFloat(x) / 34, toFloat(y) / 26, 9) - .58F;
      if (heat > 0) return look_.haze.nearest(std::min(3.6F + heat * 18, 6.6F));
    }
    return look_.stone.nearest(light * .3F - .3F);
  }

  [[nodiscard]] bool stained(int x, int y, const Inset& inset) const {
    if (pattern_.damp == 0 || cut_ == BlockCut::AtTiles) return false;
    const float patch = noise(toFloat(x) / 13, toFloat(y) / 11, 3) * .75F + hashed(x / 2, y, 3) * .2F;
    return patch - toFloat(inset.top) * .04F > 1 - pattern_.damp;
  }

  const StoneDepth& rock_;
  const ThemeColours& look_;
  const BrickPattern& pattern_;
  BlockCut cut_;
  Rect area_;
  std::vector<Spot> spots_;
};

}  // namespace

void paintStone(Brush& brush, const StoneDepth& rock, Theme theme, BlockCut cut) {
  const Rect area = brush.area();
  const StonePainter painter(rock, theme, cut, area);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (const Colour colour = painter.colourAt(x, y); colour.a > 0) brush.dot(x, y, colour);
    }
  }
}

}  // namespace echoes::gfx
