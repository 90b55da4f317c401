#include "analysis/proof/terrain.hpp"

#include <array>

namespace echoes::analysis::proof {
namespace {

std::array<Cell, 4> cornersOf(Zone zone) {
  const Cell first = zone.first();
  const Cell last = zone.last();
  return {first, Cell{last.column, first.row}, Cell{first.column, last.row}, last};
}

/// The hull of what is left of a box.
Box withoutPart(const Box& box, const Box& part) {
  if (!box.overlaps(part)) return box;
  const Box beside = hullOf({box.left, box.top, part.left, box.bottom},  //
                            {part.right, box.top, box.right, box.bottom});
  const Box aboveOrBelow = hullOf({box.left, box.top, box.right, part.top},  //
                                  {box.left, part.bottom, box.right, box.bottom});
  return hullOf(beside, aboveOrBelow);
}

}  // namespace

Terrain::Terrain(const world::Level& level) : level_(&level), barriers_(level.grid()) {
  forEachZone(boundsOf(level.grid()), [&](Zone zone) {
    barriers_[zone] = traitsIn(zone) & (world::kSolidAtTimes | Traits{Trait::Solid});
  });
}

Box Terrain::clearOfSpikes(Zone zone, Box box) const {
  if (!traitsIn(zone).has(Trait::Deadly)) return box;
  for (const Cell cell : cornersOf(zone)) {
    if (isEmpty(box) || level_->grid().at(cell) != world::Tile::Spikes) continue;
    box = withoutPart(box, feetTouching(infoOf(world::Tile::Spikes).hitbox.movedBy(cell.corner())));
  }
  return box;
}

bool Terrain::loosen(Cell cell, Trait kind) {
  if (!level_->grid().contains(cell) || !barriers_[Zone::inside(cell)].has(kind)) return false;
  barriers_[Zone::inside(cell)].remove(kind);
  forEachZone(feetTouching(cell.box()), [&](Zone zone) {
    Traits left;
    for (const Cell corner : cornersOf(zone)) left |= barriers_[Zone::inside(corner)];
    barriers_[zone] = left;
  });
  return true;
}

}  // namespace echoes::analysis::proof
