#include <algorithm>
#include <cmath>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

constexpr int kGoalSide = 48;
constexpr int kGoalFrames = 8;

/// `x` runs from the middle and `y` up from the floor, in negative numbers.
bool isGoalStone(float x, float y) {
  const float out = archDistance(x, y + 22, 9, 1.7F);
  const float side = std::abs(x);
  const bool steps = y > -3 && side < 20 + y * 2 && side > 8;
  const bool capital = std::abs(y + 21.5F) < 2 && out > 0 && out < 6.5F;
  const bool pinnacle = std::abs(side - 16) < 2 && y > -15 + std::abs(side - 16) * 3;
  return (out > 0 && out < 5) || steps || capital || pinnacle || side + std::abs(y + 43) < 3;
}

Image paintGoal(int frame) {
  const auto across = [](int x) { return toFloat(x - 23) + .5F; };
  const auto up = [](int y) { return toFloat(y - 47); };
  const Mask stone(46, 47, [&](int x, int y) { return isGoalStone(across(x), up(y)); });
  Image goal = stone
                   .painted([&](int x, int y) {
                     const float out = archDistance(across(x), up(y) + 22, 9, 1.7F);
                     const float wear = noise(toFloat(x) / 2, toFloat(y) / 2) > .6F ? .6F : 0;
                     const float joint = y % 6 == 0 && out < 5 ? 1 : 0;
                     return palette::kGold.nearest((out < 1.2F ? 3.2F : 1.2F) +
                                                   stone.edge(x, y, 0, -1) * 1.3F + wear - joint);
                   })
                   .outlined(palette::kInk)
                   .cropped({0, 0, kGoalSide, kGoalSide});
  goal.blit(Image::painted(46, 47,
                           [&](int column, int row) {
                             const float x = across(column);
                             const float y = up(row) + 20;
                             if (archDistance(x, y + 2, 9, 1.7F) > 0) return palette::kClear;
                             const float turn = kTau * toFloat(frame) / kGoalFrames;
                             if (std::pow(std::abs(x), .6F) + std::pow(std::abs(y), .6F) <
                                 3.1F + std::sin(turn) * .3F)
                               return palette::kWhite;
                             const float rays = std::cos(std::atan2(x, y) * 8 + turn) * .5F;
                             return palette::kAmber.dithered(
                                 std::max(2.3F + y / 14 + rays + 2.2F * std::exp(-lengthOf(x, y) / 6), 1.F),
                                 column, row);
                           }),
            1, 1);
  return goal;
}

void drawGoal(const TileView& view, world::Cell cell) {
  const Pixel floor = pixelOf(cell.floor());
  view.canvas.stand("goal", view.canvas.time / 8, floor);
  drawMotes(view.canvas, {14, {floor.x - 18, floor.y - 26, 36, 24}, 40, palette::kGold[4]});
}

float goalGlow(const TileView& view, world::Cell /*cell*/) {
  return 1.6F + .12F * std::sin(toFloat(view.canvas.time % 240) * kTau / 240);
}

}  // namespace

TileLook goalLook() {
  return {.colour = palette::kAmber[2],
          .slots =
              {
                  {"goal", kGoalSide, kGoalSide, kGoalFrames,
                   "its tile is the middle of the bottom edge; animation", paintGoal},
              },
          .draw = drawGoal,
          .brightness = goalGlow};
}

}  // namespace echoes::gfx
