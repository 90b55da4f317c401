// On the way to the summit: a monastery, a gate, and a keeper as tall as a hill.
#include "gfx/backdrops/land_shapes.hpp"
#include "gfx/backdrops/vistas/vistas.hpp"

namespace echoes::gfx::design {
namespace pilgrimage {
namespace {

void sinkInCloud(Layer& layer) {
  layer.settle({.6F, 160, .9F, .1F});
  cloudSea(layer, 212, 19, 1.1F);
  layer.settle({1.06F, 1000, 1, 0});
}

void monastery(Layer& layer) {
  crag(layer, {314, 128}, 20);
  pagoda(layer, {314, 136}, 2, 13);
  layer.settle({.72F, 150, 1, .1F});
  flagLine(layer, {206, 44}, {312, 108}, 18);
  flagLine(layer, {196, 44}, {122, 146}, 12);
  crag(layer, {124, 146}, 14);
  crag(layer, {204, 112}, 38);
  for (const Vec2 top : {Vec2{166, 118}, {156, 130}, {240, 122}, {250, 134}}) conifer(layer, top, 30);
  pagoda(layer, {202, 126}, 6, 17);
  sinkInCloud(layer);
}

void skyGate(Layer& layer) {
  crag(layer, {240, 146}, 58);
  layer.paint({240, 142}, {-44, 0, 44, 70}, [](float x, float y) -> Shade {
    return abs(x - std::sin(y / 16) * y * .25F) < 20 + y * .1F ? Shade(cycle(y, 4) < 2 ? .7F : -.2F) : kBare;
  });
  for (const float side : {-1.F, 1.F}) {
    flagLine(layer, {240 + side * 66, 40}, {240 + side * 128, 150}, 16);
    crag(layer, {240 + side * 128, 148}, 14);
    limb(layer, {240 + side * 46, 176}, {240 + side * 38, 44}, {7, 5});
    limb(layer, {240 + side * 72, 190}, {240 + side * 70, 118}, {4, 3});
    pagoda(layer, {240 + side * 70, 118}, 1, 11);
    strut(layer, {240 + side * 42, 128}, {240 + side * 70, 128}, 2);
  }
  limb(layer, {184, 60}, {296, 60}, {3, 3});
  limb(layer, {168, 34}, {312, 34}, {4, 4}, -9);
  limb(layer, {162, 27}, {318, 27}, {2, 2}, -10, .6F);
  disc(layer, {240, 51}, 8, 0.F);
  disc(layer, {240, 51}, 4, lit(8));
  sinkInCloud(layer);
}

void colossus(Layer& layer) {
  keeperStatue(layer, {{168, 174}, 3.3F});
  crag(layer, {168, 158}, 46);
  for (const Vec2 top : {Vec2{122, 156}, {208, 152}, {220, 164}}) conifer(layer, top, 30);
  flagLine(layer, {192, 130}, {330, 150}, 20);
  crag(layer, {330, 146}, 16);
  sinkInCloud(layer);
}

}  // namespace
}  // namespace pilgrimage

constexpr Vistas kFirstLightVistas{{
    {"monastery", "a landmark: a monastery on a crag", pilgrimage::monastery},
    {"gate", "a landmark: a gate that frames the sun", pilgrimage::skyGate},
    {"colossus", "a landmark: a keeper whose lantern is the sun", pilgrimage::colossus},
}};

}  // namespace echoes::gfx::design
