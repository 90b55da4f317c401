#pragma once

#include "gfx/tiles/tile_looks.hpp"

/// How each kind of tile is put together from its slots. `kTileLooks` ties them to the tiles.
namespace echoes::gfx::looks {

void ledge(const Pieces& pieces, world::Cell cell);
void spikes(const Pieces& pieces, world::Cell cell);
void crumble(const Pieces& pieces, world::Cell cell);
void veil(const Pieces& pieces, world::Cell cell);

void plate(const Pieces& pieces, world::Cell cell);
void plateSeal(const Pieces& pieces, world::Cell cell);
void door(const Pieces& pieces, world::Cell cell);
void doorSeal(const Pieces& pieces, world::Cell cell);

void start(const Pieces& pieces, world::Cell cell);
void goal(const Pieces& pieces, world::Cell cell);
void torch(const Pieces& pieces, world::Cell cell);
void shrine(const Pieces& pieces, world::Cell cell);
void shrineRange(const Pieces& pieces, world::Cell cell);
void waystone(const Pieces& pieces, world::Cell cell);
void ember(const Pieces& pieces, world::Cell cell);

[[nodiscard]] float goalGlow(const Pieces& pieces, world::Cell cell);
[[nodiscard]] float torchWaver(const Pieces& pieces, world::Cell cell);
[[nodiscard]] float shrineGlow(const Pieces& pieces, world::Cell cell);
[[nodiscard]] float waystoneGlow(const Pieces& pieces, world::Cell cell);
[[nodiscard]] float emberGlow(const Pieces& pieces, world::Cell cell);

/// Where this tile of a door shows a seal, if it does: a door has one in its middle, and a long one several.
[[nodiscard]] std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell);
/// The frame of the "crumble" slot that a stone has.
[[nodiscard]] int crumbleVariant(world::Cell cell);

}  // namespace echoes::gfx::looks
