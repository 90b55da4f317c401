#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/palette.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_art.hpp"
#include "gfx/view/coordinates.hpp"

namespace echoes::gfx {
namespace {

/// Hourglass, trident, moon and diamond.
constexpr std::array<std::string_view, world::kAllLetters.size()> kRunes{
    "####### .#...#. ..#.#.. ...#... ..###.. .#####. #######",
    "#..#..# #..#..# ##.#.## .#####. ...#... ...#... ...#...",
    "..####. .###... ###.... ###.... ###...# .#####. ..###..",
    "...#... ..###.. .##.##. ##...## .##.##. ..###.. ...#..."};

/// A seal's outline differs as its rune does, so that it can be told from across the room: square, shield,
/// disc and lozenge.
bool insideSeal(world::Letter letter, int x, int y) {
  switch (letter) {
    case world::Letter::A: return std::abs(x) <= 5 && std::abs(y) <= 5;
    case world::Letter::B: return std::abs(x) <= 5 && y >= -5 && std::abs(x) + y <= 7;
    case world::Letter::C: return x * x + y * y <= 42;
    case world::Letter::D: break;
  }
  return std::abs(x) + std::abs(y) <= 7;
}

Image paintSeal(world::Letter letter, SealFrame frame) {
  const Ramp& ramp = palette::of(letter);
  const auto rune = [letter](Colour colour) {
    return spriteFromText(kRunes[static_cast<std::size_t>(letter)], {colour});
  };
  if (frame == SealFrame::Rune)
    return centredIn(kTile, kTile, rune(ramp[3]).outlined(faded(palette::kInk, .7F)));
  const bool lit = frame == SealFrame::Lit;
  const Mask shape(13, 13, [letter](int x, int y) { return insideSeal(letter, x - 6, y - 6); });
  Image seal = shape.painted([&](int x, int y) {
    const float rim =
        shape.edge(x, y, 1, 0) + shape.edge(x, y, -1, 0) + shape.edge(x, y, 0, 1) + shape.edge(x, y, 0, -1);
    if (rim == 0) return lit ? ramp[1] : scaled(ramp[0], .8F);
    return ramp[(lit ? 3 : 2) + (y < 7 ? 1 : 0)];
  });
  seal.blit(rune(lit ? palette::kWhite : mix(ramp[3], ramp[4], .5F)), 3, 3);
  return centredIn(kTile, kTile, seal.outlined(palette::kInk));
}

Image paintPlate(world::Letter letter, int frame) {
  const std::string_view raised =
      "..kkkkkkkkkkkk.. .k344444444443k. .k233333333332k. khk1111111111kfk hggggggggggggggf";
  const std::string_view sunk = "kk............kk hg444444444444gf";
  return standingIn(
      kTile, kTile,
      spriteFromText(frame == 0 ? raised : sunk, palette::of(letter),
                     {{'f', palette::kIron[1]}, {'g', palette::kIron[2]}, {'h', palette::kIron[3]}}));
}

/// Pixels from each side of a tile to the door's edge, as if far where the door goes on.
struct DoorMargins {
  int top;
  int right;
  int bottom;
  int left;

  DoorMargins(Joins joins, int x, int y)
      : top(joins.up ? kTile : y),
        right(joins.right ? kTile : kTile - 1 - x),
        bottom(joins.down ? kTile : kTile - 1 - y),
        left(joins.left ? kTile : x) {}
  [[nodiscard]] int least() const { return std::min({top, right, bottom, left}); }
};

/// Iron gone to rust in patches.
Colour oldIron(float value, int x, int y) {
  const float rust = noise(toFloat(x) / 2, toFloat(y) / 3, 5);
  return mix(palette::kIron.smooth(value), palette::kWood.smooth(value), rust > .55F ? .65F : .15F);
}

Colour doorLattice(const Ramp& light, bool lying, int x, int y) {
  const int across = lying ? y : x;
  const int along = (lying ? x : y) % 8;
  const bool onBar = across % 4 == 1 || across % 4 == 2;
  if (along == 6) return oldIron(across % 4 == 1 ? 3.2F : 2, x, y);
  if (along == 7) return oldIron(.8F, x, y);
  if (onBar) return oldIron((across % 4 == 1 ? 1.5F : .5F) - (along == 0 ? .8F : 0), x, y);
  return light.smooth(1.1F + toFloat(along) * .3F + (across == 7 || across == 8 ? .7F : 0));
}

/// A portcullis, with the light of its letter pent up behind it.
Image paintDoor(world::Letter letter, int frame) {
  const Joins joins = Joins::ofFrame(frame);
  const Ramp& ramp = palette::of(letter);
  const bool lying = (joins.left || joins.right) && !joins.up && !joins.down;
  return Image::painted(kTile, kTile, [&](int x, int y) {
    const DoorMargins margins(joins, x, y);
    if (margins.top == 0) return palette::kIron[4];
    if (margins.least() == 0) return palette::kInk;
    // A pale frame and bright slits, or without colour it would pass for more masonry.
    if (margins.least() == 1) return mix(oldIron(3.3F, x, y), ramp[4], .45F);
    if (margins.least() == 2) return oldIron(.6F, x, y);
    return doorLattice(ramp, lying, x, y);
  });
}

Image paintOpenDoor(world::Letter letter, int frame) {
  const Joins joins = Joins::ofFrame(frame);
  const Ramp& ramp = palette::of(letter);
  return Image::painted(kTile, kTile, [&](int x, int y) {
    const DoorMargins margins(joins, x, y);
    const bool corner =
        std::min(margins.left, margins.right) < 3 && std::min(margins.top, margins.bottom) < 3;
    if (corner && margins.least() == 0) return ramp[3];
    if (margins.least() == 0) return (x + y) % 4 < 2 ? faded(ramp[3], .85F) : faded(ramp[0], .6F);
    return margins.least() == 1 ? faded(palette::kInk, .4F) : faded(ramp[0], .22F);
  });
}

}  // namespace

std::vector<Slot> gateSlots() {
  std::vector<Slot> slots;
  for (const world::Letter letter : world::kAllLetters) {
    slots.push_back({slotOfLetter("plate", letter), kTile, kTile, 2, "raised; pressed",
                     [letter](int frame) { return paintPlate(letter, frame); }});
    slots.push_back({slotOfLetter("door", letter), kTile, kTile, Joins::kFrames,
                     "shut; a frame for each way of joining",
                     [letter](int frame) { return paintDoor(letter, frame); }});
    slots.push_back({slotOfLetter("open_door", letter), kTile, kTile, Joins::kFrames,
                     "open; a frame for each way of joining",
                     [letter](int frame) { return paintOpenDoor(letter, frame); }});
    slots.push_back({slotOfLetter("seal", letter), kTile, kTile, 3,
                     "on a door and under its plate: dark; lit; in an open door",
                     [letter](int frame) { return paintSeal(letter, static_cast<SealFrame>(frame)); }});
  }
  return slots;
}

}  // namespace echoes::gfx
