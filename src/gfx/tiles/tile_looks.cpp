#include "gfx/tiles/tile_looks.hpp"

#include <algorithm>

#include "gfx/tiles/looks.hpp"

namespace echoes::gfx {
namespace {

// clang-format off
/// A row for each row of the tile registry. Stone is baked, not drawn: see `StoneChunks`.
constexpr auto kTileLooks = std::to_array<TileLook>({
    {world::Tile::Empty,    palette::kClear},
    {world::Tile::Stone,    palette::kIron[2]},
    {world::Tile::Ledge,    palette::kWood[3],       looks::ledge},
    {world::Tile::Spikes,   palette::kFire[1],       looks::spikes},
    {world::Tile::Start,    palette::kAmber[2],      looks::start},
    {world::Tile::Goal,     palette::kAmber[2],      looks::goal,     looks::goalGlow},
    {world::Tile::Torch,    palette::kFire[2],       looks::torch,    looks::torchWaver},
    {world::Tile::PlateA,   palette::kLetters[0][3], looks::plate,    nullptr, looks::plateSeal},
    {world::Tile::PlateB,   palette::kLetters[1][3], looks::plate,    nullptr, looks::plateSeal},
    {world::Tile::PlateC,   palette::kLetters[2][3], looks::plate,    nullptr, looks::plateSeal},
    {world::Tile::PlateD,   palette::kLetters[3][3], looks::plate,    nullptr, looks::plateSeal},
    {world::Tile::DoorA,    palette::kLetters[0][2], looks::door,     nullptr, looks::doorSeal},
    {world::Tile::DoorB,    palette::kLetters[1][2], looks::door,     nullptr, looks::doorSeal},
    {world::Tile::DoorC,    palette::kLetters[2][2], looks::door,     nullptr, looks::doorSeal},
    {world::Tile::DoorD,    palette::kLetters[3][2], looks::door,     nullptr, looks::doorSeal},
    {world::Tile::Crumble,  palette::kOchre[3],      looks::crumble},
    {world::Tile::Shrine,   palette::kViolet[2],     looks::shrine,   looks::shrineGlow, nullptr, looks::shrineRange},
    {world::Tile::Veil,     palette::kIron[4],       looks::veil},
    {world::Tile::Waystone, palette::kMint[2],       looks::waystone, looks::waystoneGlow},
    {world::Tile::Ember,    palette::kFire[2],       looks::ember,    looks::emberGlow},
});
// clang-format on
static_assert(std::ranges::equal(kTileLooks, world::kTileRegistry, {}, &TileLook::tile,
                                 &world::TileInfo::tile),
              "every tile needs a look, in the registry's order");

/// A lamp's glow reaches this much further than the radius that the registry gives it.
constexpr int reachOfLight(int radius) { return radius * 6 / 5; }
constexpr int kFurthestLight =
    reachOfLight(std::ranges::max(world::kTileRegistry, {}, &world::TileInfo::light).light);
/// On a screen. More would cost time and only make a glare.
constexpr int kMostTileLights = 24;

void drawPass(const TileView& pieces, TileLook::Drawing TileLook::* pass, Rect area) {
  forEachTileIn(pieces.grid, area, [&](world::Cell cell, world::Tile tile) {
    if (const TileLook::Drawing draw = lookOf(tile).*pass) draw(pieces, cell);
  });
}

}  // namespace

const TileLook& lookOf(world::Tile tile) { return kTileLooks[static_cast<std::size_t>(tile)]; }

void drawPiecesBehindStone(const TileView& pieces) {
  drawPass(pieces, &TileLook::drawBehindStone, pieces.worldCanvas.view.grownBy(5 * kTile));
}

void addLightsOfPieces(const TileView& pieces, std::vector<Light>& lights) {
  const Rect view = pieces.worldCanvas.view;
  const std::size_t most =
      lights.size() +
      kMostTileLights * std::max(view.width * view.height / (kScreen.width * kScreen.height), 1);
  forEachTileIn(pieces.grid, view.grownBy(kFurthestLight), [&](world::Cell cell, world::Tile tile) {
    const int radius = world::infoOf(tile).light;
    if (radius == 0 || lights.size() == most) return;
    const TileLook& look = lookOf(tile);
    lights.push_back({rectOf(cell).corner() + Pixel{kTile / 2, 3}, reachOfLight(radius), look.colour,
                      look.brightness != nullptr ? look.brightness(pieces, cell) : 1});
  });
}

void drawPieces(const TileView& pieces) {
  Rect area = pieces.worldCanvas.view.grownBy(2 * kTile);
  area.height += 6 * kTile;
  drawPass(pieces, &TileLook::draw, area);
  drawPass(pieces, &TileLook::drawOver, area);
}

}  // namespace echoes::gfx
