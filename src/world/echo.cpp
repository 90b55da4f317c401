#include "world/echo.hpp"

#include "world/collision.hpp"

namespace echoes::world {
namespace {

/// Veils as obstacles. A reflection can leave the map, where there are none.
struct Veils {
  const Level& level;

  [[nodiscard]] bool blocks(Cell first, Cell second, Approach /*approach*/) const {
    return level.grid().at(first) == Tile::Veil || level.grid().at(second) == Tile::Veil;
  }
  [[nodiscard]] bool hold(Point feet) const {
    const TileSpan span = spanOf(feet);
    return blocks({span.left, span.top}, {span.right, span.top}, Approach::Side) ||
           blocks({span.left, span.bottom}, {span.right, span.bottom}, Approach::Side);
  }
};

void stopAtFirstVeil(const Level& level, EchoPath& path) {
  const Veils veils{level};
  for (int index = 1; index < path.length; ++index) {
    const Point from = path.poses[index - 1].feet();
    const Point to = path.poses[index].feet();
    Point reached = from;
    sweepSideways(veils, reached, to.x - from.x);
    sweepVertically(veils, reached, to.y - from.y);
    if (reached != to && !veils.hold(from)) {
      path.poses[index] = path.poses[index].movedTo(reached);
      path.length = index + 1;
      path.veiled = true;
    }
  }
}

}  // namespace

std::optional<Cell> shrineInReach(const Level& level, Point feet) {
  std::optional<Cell> nearest;
  std::int64_t nearestSquared = std::int64_t{kShrineReach} * kShrineReach + 1;
  for (const Cell shrine : level.cellsOf(Tile::Shrine)) {
    const std::int64_t dx = feet.x - shrine.centre().x;
    const std::int64_t dy = feet.y - kBodyHeight / 2 - shrine.centre().y;
    if (dx * dx + dy * dy < nearestSquared) {
      nearestSquared = dx * dx + dy * dy;
      nearest = shrine;
    }
  }
  return nearest;
}

void traceEchoPath(const Level& level, const Recorder& recorder, EchoPath& path) {
  recorder.copyTo(path.poses);
  path.length = recorder.size();
  path.veiled = false;
  const std::optional<Cell> shrine = shrineInReach(level, path.last().feet());
  path.mirrored = shrine.has_value();
  if (shrine) {
    for (Pose& pose : std::span(path.poses).first(path.length))
      pose = pose.reflectedAbout(shrine->centre().x);
  }
  if (level.has(Trait::Veil)) stopAtFirstVeil(level, path);
}

}  // namespace echoes::world
