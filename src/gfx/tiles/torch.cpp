#include <array>

#include "gfx/actors/figures.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

enum class TorchFrame : std::uint8_t { Standing, Hung, OnLeftWall, OnRightWall, Sconce };

constexpr int kLongestChain = 6;

Image paintTorch(int frame) {
  constexpr std::array<std::string_view, 5> kMounts{"...2... ..321.. ...2... ...2... ...2... ..321.. .32111.",
                                                    "...2...", "...2... 3..2... 2.21... 221.... 2......",
                                                    "...2... ...2..2 ...22.1 ....221 ......1",
                                                    "...2... ..321.. ..211.. ...1..."};
  const auto kind = static_cast<TorchFrame>(frame);
  Image iron(kTile - 2, kTile + 2);
  iron.blit(spriteFromText("3..3..3 2332221 .22211. ..211..", palette::kIron), 4, 4);
  iron.blit(spriteFromText(kMounts[frame], palette::kIron), 4, 8);
  if (kind == TorchFrame::OnLeftWall) iron.blit(spriteFromText("3... 2222 2.1. 21..", palette::kIron), 0, 9);
  if (kind == TorchFrame::OnRightWall) iron.blit(spriteFromText("..2 221 1.1 .11", palette::kIron), 11, 9);
  return iron.outlined(palette::kInk).cropped({0, 0, kTile, kTile});
}

/// The empty tiles between a torch and the stone that it could hang from.
std::optional<int> dropFromRoof(const TileView& view, world::Cell cell) {
  for (int drop = 0; drop <= kLongestChain; ++drop) {
    const world::Tile above = view.beside(cell, 0, -drop - 1);
    if (above == world::Tile::Stone) return drop;
    if (above != world::Tile::Empty) break;
  }
  return std::nullopt;
}

TorchFrame mountOf(const TileView& view, world::Cell cell) {
  if (view.isFloor({cell.column, cell.row + 1})) return TorchFrame::Standing;
  if (view.beside(cell, -1, 0) == world::Tile::Stone) return TorchFrame::OnLeftWall;
  if (view.beside(cell, 1, 0) == world::Tile::Stone) return TorchFrame::OnRightWall;
  return dropFromRoof(view, cell).value_or(0) > 0 ? TorchFrame::Hung : TorchFrame::Sconce;
}

void drawTorch(const TileView& view, world::Cell cell) {
  const Pixel corner = rectOf(cell).corner();
  const TorchFrame mount = mountOf(view, cell);
  if (mount == TorchFrame::Hung) {
    for (int drop = dropFromRoof(view, cell).value_or(0); drop > 0; --drop) {
      view.canvas.drawPart(view.canvas.art.sprite("torch_chain"), 0, {0, 0, kTile, drop == 1 ? 5 : kTile},
                           corner - Pixel{0, drop * kTile});
    }
    view.canvas.draw("torch_chain", 1, corner - Pixel{0, 11});
  }
  view.canvas.draw("torch", static_cast<int>(mount), corner);
  view.canvas.draw("torch_flame", view.canvas.time / 6 + cell.column * 5 + cell.row, corner - Pixel{0, 10});
  drawMotes(view.canvas, {3, {corner.x + 5, corner.y - 4, 6, 3}, 16, palette::kFire[3]});
}

float torchWaver(const TileView& view, world::Cell cell) {
  return .94F + .12F * noise(toFloat(view.canvas.time) / 14, toFloat(cell.column * 3), cell.row);
}

}  // namespace

TileLook torchLook() {
  return {.colour = palette::kFire[2],
          .slots =
              {
                  {"torch", kTile, kTile, 5,
                   "standing; hung; on a wall to its left; to its right; on the wall behind", paintTorch},
                  {"torch_flame", kTile, kTile, kFlameFrames, "animation",
                   [](int frame) { return standingIn(kTile, kTile, flameImage(frame, palette::kFire)); }},
                  {"torch_chain", kTile, kTile, 2, "a length of chain; its end, which forks round the flame",
                   [](int frame) {
                     const Ramp iron{palette::kIron[1], palette::kIron[2]};
                     const std::string_view links =
                         ".1. 1.0 1.0 .0. .1. 1.0 1.0 .0. .1. 1.0 1.0 .0. .1. 1.0 1.0 .0.";
                     const std::string_view fork =
                         "...1... ..1.0.. ..1.0.. ...0... ...1... ..1.0.. .1...0. 1.....0 1.....0 1.....0 "
                         "1.....0 "
                         "1.....0 1.....0 1.....0 1.....0 1.....0";
                     return standingIn(kTile, kTile, spriteFromText(frame == 0 ? links : fork, iron));
                   }},
              },
          .draw = drawTorch,
          .brightness = torchWaver};
}

}  // namespace echoes::gfx
