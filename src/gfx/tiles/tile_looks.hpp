#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gfx/tiles/tile_view.hpp"
#include "gfx/view/lightmap.hpp"

namespace echoes::gfx {

/// An echo that a tile has changed. Its body, crest, preview, trail and gauge are painted from this.
struct EchoLook {
  /// What an artist calls it, and the slot of its body.
  std::string name;
  Ramp ramp;
};

struct TileLook {
  using Drawing = void (*)(const TileView& view, world::Cell cell);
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

/// Where this tile of a door shows a seal, if it does: a door has one in its middle, and a long one several.
[[nodiscard]] std::optional<Pixel> sealOfDoor(const world::TileGrid& grid, world::Cell cell);
/// The frame of the "crumble" slot that a stone has.
[[nodiscard]] int crumbleVariant(world::Cell cell);

[[nodiscard]] const TileLook& lookOf(world::Tile tile);
[[nodiscard]] std::vector<Slot> tileSlots();

/// A plain echo's, and then those that tiles give. Slots with a frame for each keep this order.
[[nodiscard]] std::span<const EchoLook> echoLooks();
/// An index into `echoLooks`. Of several tiles that changed an echo, the last to act gives the look.
[[nodiscard]] int echoLookOf(world::EchoKind kind);
[[nodiscard]] inline const Ramp& rampOfEcho(world::EchoKind kind) {
  return echoLooks()[echoLookOf(kind)].ramp;
}
/// For the line that tells an artist of such frames: "an echo; a reflection", each with this ending.
[[nodiscard]] std::string listOfEchoLooks(std::string_view ending = {});

void drawTilesBehindStone(const TileView& view);
void addLightsOfTiles(const TileView& view, std::vector<Light>& lights);
void drawTiles(const TileView& view);

}  // namespace echoes::gfx
