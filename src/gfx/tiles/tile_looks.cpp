#include "gfx/tiles/tile_looks.hpp"

#include <algorithm>

#include "gfx/actors/figures.hpp"
#include "gfx/tiles/tile_moments.hpp"

namespace echoes::gfx {
namespace {

void drawStart(const TileView& view, world::Cell cell) {
  if (view.state.world == nullptr) drawSpirit(view.canvas, {.feet = pixelOf(cell.floor())});
}

// A tile with no case here fails the build.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
TileLook makeLook(world::Tile tile) {
  using enum world::Tile;
  const world::Letter letter = world::letterOf(tile).value_or(world::Letter::A);
  switch (tile) {
    case Empty: break;
    case Stone: return {palette::kIron[2]};  // It is baked, not drawn: see `StoneChunks`.
    case Ledge: return ledgeLook();
    case Spikes: return spikesLook();
    case Start: return {.colour = palette::kAmber[2], .draw = drawStart};
    case Goal: return goalLook();
    case Torch: return torchLook();
    case PlateA:
    case PlateB:
    case PlateC:
    case PlateD: return plateLook(letter);
    case DoorA:
    case DoorB:
    case DoorC:
    case DoorD: return doorLook(letter);
    case Crumble: return crumbleLook();
    case Shrine: return shrineLook();
    case Veil: return veilLook();
    case Waystone: return waystoneLook();
    case Ember: return emberLook();
    case Hourglass: return hourglassLook();
    case LampRight:
    case LampLeft: return lampLook(tile);
    case Mist: return mistLook();
    case Hearth: return hearthLook();
    case Ice: return iceLook();
    case Rift: return riftLook();
  }
  return {palette::kClear};
}
#pragma GCC diagnostic pop

/// A lamp's glow reaches this much further than the radius that the registry gives it.
constexpr int reachOfLight(int radius) { return radius * 6 / 5; }
constexpr int kFurthestLight =
    reachOfLight(std::ranges::max(world::kTileRegistry, {}, &world::TileInfo::light).light);
/// On a screen. More would cost time and only make a glare.
constexpr int kMostTileLights = 24;

void drawPass(const TileView& view, TileLook::Drawing TileLook::* pass, Rect area) {
  forEachTileIn(view.grid, area, [&](world::Cell cell, world::Tile tile) {
    if (const TileLook::Drawing draw = lookOf(tile).*pass) draw(view, cell);
  });
}

void drawLayers(const TileView& view, TileLook::Layer TileLook::* pass) {
  if (view.state.level == nullptr) return;
  for (const world::TileInfo& info : world::kTileRegistry) {
    const TileLook::Layer draw = lookOf(info.tile).*pass;
    if (draw != nullptr && !view.state.level->cellsOf(info.tile).empty()) draw(view, info.tile);
  }
}

}  // namespace

const TileLook& lookOf(world::Tile tile) {
  static const auto kLooks = [] {
    std::array<TileLook, world::kTileRegistry.size()> looks;
    std::ranges::transform(world::kTileRegistry, looks.begin(), makeLook, &world::TileInfo::tile);
    return looks;
  }();
  return kLooks[static_cast<std::size_t>(tile)];
}

std::vector<Slot> tileSlots() {
  std::vector<Slot> slots;
  for (const world::TileInfo& info : world::kTileRegistry) {
    std::ranges::copy(lookOf(info.tile).slots, std::back_inserter(slots));
  }
  return slots;
}

void drawTilesBehindStone(const TileView& view) {
  drawLayers(view, &TileLook::layerBehindStone);
  drawPass(view, &TileLook::drawBehindStone, view.canvas.view.grownBy(5 * kTile));
}

void addLightsOfTiles(const TileView& view, std::vector<Light>& lights) {
  const Rect seen = view.canvas.view;
  const std::size_t most =
      lights.size() +
      kMostTileLights * std::max(seen.width * seen.height / (kScreen.width * kScreen.height), 1);
  forEachTileIn(view.grid, seen.grownBy(kFurthestLight), [&](world::Cell cell, world::Tile tile) {
    const int radius = world::infoOf(tile).light;
    if (radius == 0 || lights.size() == most) return;
    const TileLook& look = lookOf(tile);
    lights.push_back({rectOf(cell).corner() + Pixel{kTile / 2, 3}, reachOfLight(radius), look.colour,
                      look.brightness != nullptr ? look.brightness(view, cell) : 1});
  });
}

void drawTiles(const TileView& view) {
  Rect area = view.canvas.view.grownBy(2 * kTile);
  area.height += 6 * kTile;
  drawLayers(view, &TileLook::layerBehindTiles);
  drawPass(view, &TileLook::draw, area);
  drawPass(view, &TileLook::drawOver, area);
  drawLayers(view, &TileLook::layerOverTiles);
}

void markStepOfTiles(const Moment& moment) {
  for (const world::TileInfo& info : world::kTileRegistry) {
    const auto mark = lookOf(info.tile).markStep;
    if (mark != nullptr && !moment.level.cellsOf(info.tile).empty()) mark(moment);
  }
}

TileReach reachOf(const world::Level& level, world::Tile tile) {
  const auto own = lookOf(tile).reach;
  TileReach reach = own != nullptr && !level.cellsOf(tile).empty() ? own(level, tile) : TileReach{};
  if (const auto& rule = world::infoOf(tile).cast) {
    for (const world::Cell cell : level.cellsOf(tile)) reach.rings.push_back({cell.centre(), rule->reach});
  }
  return reach;
}

}  // namespace echoes::gfx
