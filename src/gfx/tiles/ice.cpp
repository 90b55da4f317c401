#include "world/ice.hpp"

#include <algorithm>

#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"
#include "gfx/tiles/tile_moments.hpp"

namespace echoes::gfx {
namespace {

constexpr Ramp kFrost{0x27487c, 0x5088c4, 0x8cc0ec, 0xc8e8fc, 0xffffff};
constexpr int kIceVariants = 4;

/// A bevelled block, with slanting gleams and a bubble or two.
Image paintIce(int frame) {
  return Image::painted(kTile, kTile, [frame](int x, int y) {
    constexpr int kLast = kTile - 1;
    if (x == kLast || y == kLast) return kFrost[0];
    if (x == kLast - 1 || y == kLast - 1) return kFrost[1];
    if (x == 0 || y == 0) return kFrost.smooth(2.6F);
    const int slant = x + y - 7 - frame * 2;
    if (slant == 0 || slant == 1 || slant == 4) return kFrost.smooth(slant == 0 ? 3.7F : 3);
    if (hashed(x, y, frame) > .975F) return kFrost[3];
    return kFrost.smooth(toFloat(ditherStep(4.9F - toFloat(x + y) * .09F, x, y, .7F)) / 2);
  });
}

Image paintIceTop(int /*frame*/) {
  return spriteFromText("4444444444444444 3443344433443343 .3...43...4...3. .....3..........", kFrost);
}

/// A broken outline and a drop: nothing that could be taken for a floor.
Image paintMeltedIce(int /*frame*/) {
  Image tile = Image::painted(kTile, kTile, [](int x, int y) {
    const int across = std::min(x, kTile - 1 - x);
    const int down = std::min(y, kTile - 1 - y);
    const int along = std::max(across, down);
    if (std::min(across, down) > 0) return faded(kFrost[1], .26F);
    return along < 3 || along > 5 ? kFrost[2] : palette::kClear;
  });
  tile.blit(spriteFromText(".3. .3. 432 321 .1.", kFrost), 6, 5, Blend::Over, .8F);
  return tile;
}

void drawIce(const TileView& view, world::Cell cell) {
  const Pixel corner = rectOf(cell).corner();
  if (!view.isSolidNow(cell)) {
    view.canvas.draw("ice_melted", 0, corner);
    return;
  }
  view.canvas.draw("ice", hashedBelow(kIceVariants, cell.column, cell.row), corner);
  if (!view.isSolidNow({cell.column, cell.row - 1})) view.canvas.draw("ice_top", 0, corner);
}

/// Melting ice drips and steams. Frost glints as it comes back.
void markChangesOfIce(const Moment& moment) {
  for (const world::IceChange& change : world::changesOfIce(moment.level, moment.world)) {
    const Vec2 middle = vecOf(change.cell.centre());
    if (!change.melted) {
      moment.emitter.spray(
          {.kind = Particle::Kind::Glint, .from = middle, .life = 18, .size = 4, .ramp = &kFrost},
          {.count = 3, .speed = .1F, .scatter = {7, 7}});
      continue;
    }
    moment.emitter.spray({.from = middle, .gravity = .09F, .life = 22, .size = 2, .ramp = &kFrost},
                         {.count = 4, .speed = .9F, .scatter = {6, 6}});
    moment.emitter.spray(
        {.kind = Particle::Kind::Dust, .from = middle, .drag = .97F, .life = 28, .size = 4, .ramp = &kFrost},
        {.count = 2, .speed = .7F, .heading = Spray::kUpward, .spread = .1F, .scatter = {6, 4}});
  }
}

}  // namespace

TileLook iceLook() {
  return {.colour = kFrost[2],
          .slots =
              {
                  {"ice", kTile, kTile, kIceVariants, "a block of ice; variants", paintIce},
                  {"ice_top", kTile, 4, 1, "the frost on ice that can be stood on", paintIceTop},
                  {"ice_melted", kTile, kTile, 1, "where ice will return", paintMeltedIce},
              },
          .draw = drawIce,
          .markStep = markChangesOfIce};
}

}  // namespace echoes::gfx
