#pragma once

#include <optional>
#include <vector>

#include "gfx/tiles/echo_looks.hpp"
#include "gfx/tiles/tile_reach.hpp"
#include "gfx/tiles/tile_view.hpp"
#include "gfx/view/lightmap.hpp"

namespace echoes::gfx {

struct Moment;

struct TileLook {
  using Drawing = void (*)(const TileView& view, world::Cell cell);
  /// What all the tiles of a kind draw together, anywhere in view. It is called once a frame, if the map has
  /// any.
  using Layer = void (*)(const TileView& view, world::Tile tile);
  /// From 0, for out, to about 1.
  using Brightness = float (*)(const TileView& view, world::Cell cell);

  /// Of its light, and of its mark on a plan.
  Colour colour;
  /// The pictures that it draws with, which a player's own can replace.
  std::vector<Slot> slots;
  /// Unlit, in front of the stone. It may reach two tiles beyond its own, or eight upward.
  Drawing draw = nullptr;
  /// The registry gives the radius. Null for a steady light.
  Brightness brightness = nullptr;
  /// Over what the first pass drew, as a seal goes over its door.
  Drawing drawOver = nullptr;
  Drawing drawBehindStone = nullptr;
  /// For a palette, if `draw` would show nothing.
  Drawing drawIcon = nullptr;
  Layer layerBehindStone = nullptr;
  Layer layerBehindTiles = nullptr;
  /// Still behind the figures.
  Layer layerOverTiles = nullptr;
  /// Shows what a step did that has no event of its own. It is called if the map has any such tile.
  void (*markStep)(const Moment& moment) = nullptr;
  /// Besides the ring that every tile with a cast rule has.
  TileReach (*reach)(const world::Level& level, world::Tile tile) = nullptr;
  /// For a tile with a cast rule. With none, its echoes look like plain ones.
  std::optional<EchoLook> echo;
};

// Each is in the file of its name.
[[nodiscard]] TileLook ledgeLook();
[[nodiscard]] TileLook spikesLook();
[[nodiscard]] TileLook goalLook();
[[nodiscard]] TileLook torchLook();
[[nodiscard]] TileLook plateLook(world::Letter letter);
[[nodiscard]] TileLook doorLook(world::Letter letter);
[[nodiscard]] TileLook crumbleLook();
[[nodiscard]] TileLook shrineLook();
[[nodiscard]] TileLook veilLook();
[[nodiscard]] TileLook waystoneLook();
[[nodiscard]] TileLook emberLook();
[[nodiscard]] TileLook hourglassLook();
[[nodiscard]] TileLook lampLook(world::Tile lamp);
[[nodiscard]] TileLook mistLook();
[[nodiscard]] TileLook hearthLook();
[[nodiscard]] TileLook iceLook();
[[nodiscard]] TileLook riftLook();

/// Where this tile of a door shows a seal, if it does: a door has one in its middle, and a long one several.
[[nodiscard]] std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell);
/// The frame of the "crumble" slot that a stone has.
[[nodiscard]] int crumbleVariant(world::Cell cell);

[[nodiscard]] const TileLook& lookOf(world::Tile tile);
[[nodiscard]] std::vector<Slot> tileSlots();

void drawTilesBehindStone(const TileView& view);
void addLightsOfTiles(const TileView& view, std::vector<Light>& lights);
void drawTiles(const TileView& view);
void markStepOfTiles(const Moment& moment);
/// Empty for a tile that the map lacks, or that acts only where it is.
[[nodiscard]] TileReach reachOf(const world::Level& level, world::Tile tile);

}  // namespace echoes::gfx
