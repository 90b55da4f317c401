#include <cmath>

#include "gfx/actors/figures.hpp"
#include "gfx/paint/noise.hpp"
#include "gfx/paint/shapes.hpp"
#include "gfx/tiles/looks.hpp"
#include "gfx/tiles/tile_art.hpp"

namespace echoes::gfx::looks {
namespace {

constexpr int kLongestChain = 6;

Pixel floorOf(world::Cell cell) { return pixelOf(cell.floor()); }

/// One pixel up and down, out of step with its neighbours.
Pixel bobOf(const TileView& pieces, world::Cell cell) {
  return {0, roundToInt(std::sin(toFloat((pieces.worldCanvas.time + cell.column * 37) % 150) * kTau / 150) *
                        1.2F)};
}

/// Specks that rise from a band and fade, over and over.
struct Motes {
  int count;
  Rect from;
  int rise;
  Colour colour;
};

void drawMotes(const WorldCanvas& worldCanvas, const Motes& motes) {
  for (int index = 0; index < motes.count; ++index) {
    const int period = motes.rise * 3 + index * 7;
    const int clock = worldCanvas.time + hashedBelow(period, index, motes.from.x);
    const int round = floorDiv(clock, period) + motes.from.x;
    const float age = toFloat(floorMod(clock, period)) / toFloat(period);
    const Pixel start{hashedBelow(motes.from.width, index, round, 1),
                      hashedBelow(motes.from.height, index, round, 2)};
    const Vec2 drift{std::sin(age * 5 + toFloat(index)) * 2, -age * toFloat(motes.rise)};
    worldCanvas.dot(motes.from.corner() + start + drift.rounded(),
                    faded(motes.colour, std::min(age * 8, 1 - age)));
  }
}

/// The empty tiles between a torch and the stone that it could hang from.
std::optional<int> dropFromRoof(const TileView& pieces, world::Cell cell) {
  for (int drop = 0; drop <= kLongestChain; ++drop) {
    const world::Tile above = pieces.beside(cell, 0, -drop - 1);
    if (above == world::Tile::Stone) return drop;
    if (above != world::Tile::Empty) break;
  }
  return std::nullopt;
}

TorchFrame mountOf(const TileView& pieces, world::Cell cell) {
  const world::Tile below = pieces.beside(cell, 0, 1);
  if (below == world::Tile::Stone || below == world::Tile::Ledge) return TorchFrame::Standing;
  if (pieces.beside(cell, -1, 0) == world::Tile::Stone) return TorchFrame::OnLeftWall;
  if (pieces.beside(cell, 1, 0) == world::Tile::Stone) return TorchFrame::OnRightWall;
  return dropFromRoof(pieces, cell).value_or(0) > 0 ? TorchFrame::Hung : TorchFrame::Sconce;
}

bool isLitWaystone(const TileView& pieces, world::Cell cell) {
  return pieces.state.world == nullptr || pieces.state.world->checkpoint.cell == cell;
}

bool isEmberTaken(const TileView& pieces) {
  return pieces.state.world != nullptr && pieces.state.world->ember;
}

}  // namespace

void start(const TileView& pieces, world::Cell cell) {
  if (pieces.state.world == nullptr) drawSpirit(pieces.worldCanvas, {.feet = floorOf(cell)});
}

void goal(const TileView& pieces, world::Cell cell) {
  const Pixel floor = floorOf(cell);
  pieces.worldCanvas.stand("goal", pieces.worldCanvas.time / 8, floor);
  drawMotes(pieces.worldCanvas, {14, {floor.x - 18, floor.y - 26, 36, 24}, 40, palette::kGold[4]});
}

float goalGlow(const TileView& pieces, world::Cell /*cell*/) {
  return 1.6F + .12F * std::sin(toFloat(pieces.worldCanvas.time % 240) * kTau / 240);
}

void torch(const TileView& pieces, world::Cell cell) {
  const WorldCanvas& worldCanvas = pieces.worldCanvas;
  const Pixel corner = rectOf(cell).corner();
  const TorchFrame mount = mountOf(pieces, cell);
  if (mount == TorchFrame::Hung) {
    for (int drop = dropFromRoof(pieces, cell).value_or(0); drop > 0; --drop) {
      worldCanvas.drawPart(worldCanvas.art.sprite("torch_chain"), 0, {0, 0, kTile, drop == 1 ? 5 : kTile},
                           corner - Pixel{0, drop * kTile});
    }
    worldCanvas.draw("torch_chain", 1, corner - Pixel{0, 11});
  }
  worldCanvas.draw("torch", static_cast<int>(mount), corner);
  worldCanvas.draw("torch_flame", worldCanvas.time / 6 + cell.column * 5 + cell.row, corner - Pixel{0, 10});
  drawMotes(worldCanvas, {3, {corner.x + 5, corner.y - 4, 6, 3}, 16, palette::kFire[3]});
}

float torchWaver(const TileView& pieces, world::Cell cell) {
  return .94F + .12F * noise(toFloat(pieces.worldCanvas.time) / 14, toFloat(cell.column * 3), cell.row);
}

void shrine(const TileView& pieces, world::Cell cell) {
  const Pixel floor = floorOf(cell);
  pieces.worldCanvas.stand("shrine", 0, floor);
  pieces.worldCanvas.centre("shrine_shard", 0, floor - Pixel{0, 19} + bobOf(pieces, cell));
  if (pieces.state.shrine == cell)
    drawMotes(pieces.worldCanvas, {8, {floor.x - 8, floor.y - 22, 16, 10}, 22, palette::kViolet[4]});
}

void shrineRange(const TileView& pieces, world::Cell cell) {
  const bool awake = pieces.state.shrine == cell;
  const Pixel centre = pixelOf(cell.centre());
  pieces.worldCanvas.centre("shrine_range", awake ? 1 : 0, centre);
  const int reach = awake ? 96 : 60;
  for (int y = -reach; y < reach; y += 6) {
    const float strength = (awake ? .8F : .4F) * std::min(toFloat(reach - std::abs(y)) / 30, 1.F);
    pieces.worldCanvas.fill({centre.x - 1, centre.y + y, 1, 3}, faded(palette::kViolet[4], strength));
    pieces.worldCanvas.fill({centre.x, centre.y + y, 1, 3}, faded(palette::kViolet[1], strength));
  }
}

float shrineGlow(const TileView& pieces, world::Cell cell) {
  return pieces.state.shrine == cell ? 1.1F : .7F;
}

void waystone(const TileView& pieces, world::Cell cell) {
  const Pixel floor = floorOf(cell);
  const bool lit = isLitWaystone(pieces, cell);
  pieces.worldCanvas.stand("waystone", lit ? 1 : 0, floor);
  pieces.worldCanvas.centre("waystone_crystal", lit ? 1 : 0,
                            floor - Pixel{0, lit ? 20 : 15} + (lit ? bobOf(pieces, cell) : Pixel{}));
  if (lit) drawMotes(pieces.worldCanvas, {4, {floor.x - 6, floor.y - 18, 12, 8}, 16, palette::kMint[3]});
}

float waystoneGlow(const TileView& pieces, world::Cell cell) {
  return isLitWaystone(pieces, cell) ? .9F : .15F;
}

void ember(const TileView& pieces, world::Cell cell) {
  if (!isEmberTaken(pieces))
    pieces.worldCanvas.draw("ember", pieces.worldCanvas.time / 12,
                            rectOf(cell).corner() + bobOf(pieces, cell));
}

float emberGlow(const TileView& pieces, world::Cell /*cell*/) { return isEmberTaken(pieces) ? 0 : 1; }

}  // namespace echoes::gfx::looks
