#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/paint/mask.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/sprite_text.hpp"
#include "gfx/tiles/tile_looks.hpp"

namespace echoes::gfx {
namespace {

enum class SealFrame : std::uint8_t { Dark, Lit, Rune };

/// Such as "door_a".
std::string slotOfLetter(std::string_view stem, world::Letter letter) {
  return std::string(stem) + '_' + world::infoOf(world::plateOf(letter)).glyph;
}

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

world::Letter letterAt(const TileView& view, world::Cell cell) {
  return *world::letterOf(view.grid.at(cell));
}

bool isTrodden(const world::World& world, world::Cell plate) {
  const auto treads = [floor = plate.floor()](world::Point feet) {
    return std::abs(feet.x - floor.x) < world::kTileSize / 2 + world::kBodyHalfWidth && feet.y <= floor.y &&
           feet.y >= floor.y - world::kPlateReach;
  };
  return treads(world.player.feet) || std::ranges::any_of(world.echoes, [&](const world::Echo& echo) {
           return echo.alive() && treads(echo.pose.feet());
         });
}

/// Along one axis: the offset from this tile's corner to a seal's middle, if the tile has one.
std::optional<int> sealAlong(const world::TileGrid& grid, world::Cell cell, world::Cell way) {
  constexpr int kLongestWithOneSeal = 6;
  const auto run = [&](int sign) {
    int count = 0;
    while (count < kLongestWithOneSeal &&
           grid.at({cell.column + sign * (count + 1) * way.column,
                    cell.row + sign * (count + 1) * way.row}) == grid.at(cell)) {
      ++count;
    }
    return count;
  };
  const int before = run(-1);
  const int after = run(1);
  if (before + after >= kLongestWithOneSeal) {
    return (cell.column * way.column + cell.row * way.row) % 3 == 1 ? std::optional(kTile / 2) : std::nullopt;
  }
  if (before == after) return kTile / 2;
  return before == after + 1 ? std::optional(0) : std::nullopt;
}

void drawPlate(const TileView& view, world::Cell cell) {
  const world::World* world = view.state.world;
  view.canvas.draw(slotOfLetter("plate", letterAt(view, cell)),
                   world != nullptr && isTrodden(*world, cell) ? 1 : 0, rectOf(cell).corner());
}

void drawPlateSeal(const TileView& view, world::Cell cell) {
  const auto middle = sealAlong(view.grid, cell, {1, 0});
  if (!middle) return;
  const world::Letter letter = letterAt(view, cell);
  const bool held = view.state.world != nullptr && view.state.world->heldPlates.has(letter);
  view.canvas.draw(slotOfLetter("seal", letter), static_cast<int>(held ? SealFrame::Lit : SealFrame::Dark),
                   rectOf(cell).corner() + Pixel{*middle - kTile / 2, kTile - 1});
}

void drawDoor(const TileView& view, world::Cell cell) {
  const world::Letter letter = letterAt(view, cell);
  const DoorLook look = view.state.doors[static_cast<std::size_t>(letter)];
  const int frame = view.joinsOf(cell).frame();
  const Pixel corner = rectOf(cell).corner();
  const std::string shut = slotOfLetter("door", letter);
  if (look.stage > 0) view.canvas.draw(slotOfLetter("open_door", letter), frame, corner);
  if (look.stage < Art::kDissolveStages)
    view.canvas.draw(view.canvas.art.dissolved(shut, look.stage), frame, corner);
  if (look.flash > 0)
    view.canvas.draw(view.canvas.art.silhouette(shut), frame, corner,
                     {.tint = palette::of(letter)[4], .alpha = look.flash});
}

void drawDoorSeal(const TileView& view, world::Cell cell) {
  const auto middle = sealOfDoor(view.grid, cell);
  if (!middle) return;
  const world::Letter letter = letterAt(view, cell);
  const int stage = view.state.doors[static_cast<std::size_t>(letter)].stage;
  SealFrame frame = stage == 0 ? SealFrame::Dark : SealFrame::Lit;
  if (stage >= Art::kDissolveStages) frame = SealFrame::Rune;
  view.canvas.centre(slotOfLetter("seal", letter), static_cast<int>(frame), *middle);
}

}  // namespace

std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell) {
  const auto x = sealAlong(grid, cell, {1, 0});
  const auto y = x ? sealAlong(grid, cell, {0, 1}) : std::nullopt;
  if (!x || !y) return std::nullopt;
  return rectOf(cell).corner() + Pixel{*x, *y};
}

TileLook plateLook(world::Letter letter) {
  return {.colour = palette::of(letter)[3],
          .slots = {{slotOfLetter("plate", letter), kTile, kTile, 2, "raised; pressed",
                     [letter](int frame) { return paintPlate(letter, frame); }}},
          .draw = drawPlate,
          .drawOver = drawPlateSeal};
}

TileLook doorLook(world::Letter letter) {
  return {.colour = palette::of(letter)[2],
          .slots =
              {
                  {slotOfLetter("door", letter), kTile, kTile, Joins::kFrames,
                   "shut; a frame for each way of joining",
                   [letter](int frame) { return paintDoor(letter, frame); }},
                  {slotOfLetter("open_door", letter), kTile, kTile, Joins::kFrames,
                   "open; a frame for each way of joining",
                   [letter](int frame) { return paintOpenDoor(letter, frame); }},
                  {slotOfLetter("seal", letter), kTile, kTile, 3,
                   "on a door and under its plate: dark; lit; in an open door",
                   [letter](int frame) { return paintSeal(letter, static_cast<SealFrame>(frame)); }},
              },
          .draw = drawDoor,
          .drawOver = drawDoorSeal};
}

}  // namespace echoes::gfx
