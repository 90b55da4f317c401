#include <array>

#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

Image paintEmber(int frame) {
  Image tile =
      centredIn(kTile, kTile,
                spriteFromText("...3... ..332.. .34322. 3444221 2343211 2232111 .22111. ..211.. ...1...",
                               palette::kFire)
                    .outlined(scaled(palette::kFire[0], .5F)));
  constexpr std::array<std::string_view, 4> kGlint{"... .4. ...", ".3. 343 .3.", "... .3. ...", "..."};
  tile.blit(spriteFromText(kGlint[frame], palette::kFire), 1, 1);
  tile.blit(spriteFromText(kGlint[(frame + 2) % 4], palette::kFire), 13, 10);
  return tile;
}

bool isEmberTaken(const TileView& view) { return view.state.world != nullptr && view.state.world->ember; }

void drawEmber(const TileView& view, world::Cell cell) {
  if (!isEmberTaken(view))
    view.canvas.draw("ember", view.canvas.time / 12, rectOf(cell).corner() + view.bob(cell));
}

float emberGlow(const TileView& view, world::Cell /*cell*/) { return isEmberTaken(view) ? 0 : 1; }

}  // namespace

TileLook emberLook() {
  return {.colour = palette::kFire[2],
          .slots =
              {
                  {"ember", kTile, kTile, 4, "animation", paintEmber},
              },
          .draw = drawEmber,
          .brightness = emberGlow};
}

}  // namespace echoes::gfx
