#pragma once

#include "gfx/tiles/tile_looks.hpp"

/// How each kind of tile is put together from its slots. `kTileLooks` ties them to the tiles.
namespace echoes::gfx::looks {

void ledge(const TileView& pieces, world::Cell cell);
void spikes(const TileView& pieces, world::Cell cell);
void crumble(const TileView& pieces, world::Cell cell);
void veil(const TileView& pieces, world::Cell cell);

void plate(const TileView& pieces, world::Cell cell);
void plateSeal(const TileView& pieces, world::Cell cell);
void door(const TileView& pieces, world::Cell cell);
void doorSeal(const TileView& pieces, world::Cell cell);

void start(const TileView& pieces, world::Cell cell);
void goal(const TileView& pieces, world::Cell cell);
void torch(const TileView& pieces, world::Cell cell);
void shrine(const TileView& pieces, world::Cell cell);
void shrineRange(const TileView& pieces, world::Cell cell);
void waystone(const TileView& pieces, world::Cell cell);
void ember(const TileView& pieces, world::Cell cell);

[[nodiscard]] float goalGlow(const TileView& pieces, world::Cell cell);
[[nodiscard]] float torchWaver(const TileView& pieces, world::Cell cell);
[[nodiscard]] float shrineGlow(const TileView& pieces, world::Cell cell);
[[nodiscard]] float waystoneGlow(const TileView& pieces, world::Cell cell);
[[nodiscard]] float emberGlow(const TileView& pieces, world::Cell cell);

/// Where this tile of a door shows a seal, if it does: a door has one in its middle, and a long one several.
[[nodiscard]] std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell);
/// The frame of the "crumble" slot that a stone has.
[[nodiscard]] int crumbleVariant(world::Cell cell);

}  // namespace echoes::gfx::looks
