#include "analysis/proof/echo_poses.hpp"

#include "analysis/proof/zones.hpp"

namespace echoes::analysis::proof {

base::Job<Poses> withReflections(Poses poses, const Poses& recorded, Cell shrine, const world::Level& level) {
  const Box bounds = boundsOf(level.grid());
  // One that is far off the map can still drag a rider, so it is kept, at the edge.
  const auto reflected = [&](Units x) {
    return std::clamp(2 * shrine.centre().x - x, bounds.left, bounds.right - 1);
  };
  for (const PoseKind kind : kPoseKinds) {
    for (const Box& box : recorded[kind].boxes()) {
      poses[kind].add({reflected(box.right - 1), box.top, reflected(box.left) + 1, box.bottom});
      co_yield effortOf(poses[kind]);
    }
  }
  co_return poses;
}

base::Job<Poses> withVeilStops(const Poses& poses, const world::Level& level, Stride stride) {
  Poses stopped = poses;
  for (const Cell veil : level.cellsOf(world::Tile::Veil)) {
    const Box flush = grown(feetTouching(veil.box()), 1, 1);
    for (const PoseKind kind : kPoseKinds) {
      // The step that is cut short would have ended in one of these, and keeps that pose's kind.
      const Box ends = poses[kind].hullIn(grown(flush, stride.across, stride.upOrDown));
      co_yield 5 * effortOf(stopped[kind]);
      if (isEmpty(ends)) continue;
      stopped[kind].add(lineOf(flush, flush.top));
      stopped[kind].add(lineOf(flush, flush.bottom - 1));
      stopped[kind].add({flush.left, ends.top, flush.left + 1, ends.bottom});
      stopped[kind].add({flush.right - 1, ends.top, flush.right, ends.bottom});
    }
  }
  co_return stopped;
}

}  // namespace echoes::analysis::proof
