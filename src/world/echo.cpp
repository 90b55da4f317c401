#include "world/echo.hpp"

#include "world/collision.hpp"
#include "world/nearest_cell.hpp"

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
    if (path.poses[index].cut()) continue;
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

std::optional<Cell> castTileInReach(const Level& level, const CastTile& kind, Point feet) {
  std::optional<Cell> nearest;
  std::int64_t nearestSquared = std::int64_t{kind.rule.reach} * kind.rule.reach + 1;
  const Point heart = centreOfBody(feet);
  for (const Cell cell : cellsInRows(level.cellsOf(kind.tile), tileIndex(heart.y - kind.rule.reach),
                                     tileIndex(heart.y + kind.rule.reach))) {
    if (const std::int64_t squared = squaredDistance(heart, cell.centre()); squared < nearestSquared) {
      nearestSquared = squared;
      nearest = cell;
    }
  }
  return nearest;
}

EchoKind kindOfCastAt(const Level& level, Point feet) {
  EchoKind kind;
  for (const CastTile& each : kCastTiles) {
    if (castTileInReach(level, each, feet)) kind.add(each.tile);
  }
  return kind;
}

void applyCastRule(const Level& level, const CastRule& rule, Cell cell, std::span<Pose> poses) {
  rule.change(poses, cell);
  for (Pose& pose : poses) {
    const Units y = std::clamp(pose.feet().y, -kTileSize, level.height() + kTileSize);
    if (y != pose.feet().y) pose = pose.movedTo({pose.feet().x, y});
  }
}

void traceEchoPath(const Level& level, const Recorder& recorder, Point feet, EchoPath& path) {
  recorder.copyTo(path.poses);
  path.length = recorder.size();
  path.veiled = false;
  path.kind = {};
  for (const CastTile& each : kCastTiles) {
    if (const std::optional<Cell> cell = castTileInReach(level, each, feet)) {
      applyCastRule(level, each.rule, *cell, std::span(path.poses).first(path.length));
      path.kind.add(each.tile);
    }
  }
  if (level.has(Trait::Veil)) stopAtFirstVeil(level, path);
}

}  // namespace echoes::world
