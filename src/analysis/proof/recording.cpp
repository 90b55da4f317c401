#include "analysis/proof/recording.hpp"

namespace echoes::analysis::proof {
namespace {

bool isOfKind(const Condition& condition, PoseKind kind) {
  if (kind == PoseKind::Lit) return condition.lit;
  if (kind == PoseKind::Standing) return condition.phase == kOnGround;
  return condition.depth <= static_cast<int>(kind);
}

bool isAllMist(const world::Level& level, Zone zone) {
  const auto isMist = [&](int column, int row) { return level.traitsAt({column, row}).has(Trait::Mist); };
  const auto [left, top] = zone.first();
  const auto [right, bottom] = zone.last();
  return isMist(left, top) && isMist(right, top) && isMist(left, bottom) && isMist(right, bottom);
}

/// Joins the zones of a row into runs first, as that is much quicker than `Places::add`.
base::Effort addRow(const Flood& flood, const Box& row, PoseKind kind, Places& places) {
  base::Effort effort = 1 + (row.right - row.left) / world::kTileSize / 2;
  Box run;
  forEachZone(row, [&](Zone zone) {
    Box hull;
    for (const StateSet::Entry& entry : flood.states().in(zone)) {
      if (isOfKind(entry.condition, kind)) hull = hullOf(hull, entry.box);
    }
    if (isEmpty(hull) || isAllMist(flood.terrain().level(), zone)) return;
    if (hull.left == run.right && hull.top == run.top && hull.bottom == run.bottom) {
      run.right = hull.right;
    } else {
      places.add(std::exchange(run, hull));
      effort += effortOf(places);
    }
  });
  places.add(run);
  return effort;
}

}  // namespace

base::Job<Poses> withRecorded(Poses poses, const Flood& flood) {
  const Box bounds = boundsOf(flood.terrain().level().grid());
  for (const PoseKind kind : kPoseKinds) {
    for (Units y = bounds.top; y < bounds.bottom; y = Zone::at({0, y}).box().bottom)
      co_yield addRow(flood, lineOf(bounds, y), kind, poses[kind]);
    // A fresh world records its first pose, in mist too.
    for (const Cell spawn : flood.spawns()) {
      if (isOfKind({}, kind)) poses[kind].add(boxAt(spawn.floor()));
      co_yield effortOf(poses[kind]);
    }
  }
  co_return poses;
}

}  // namespace echoes::analysis::proof
