#pragma once

#include <algorithm>
#include <vector>

#include "world/constants.hpp"

/// Sets of places. In the proof a `Box` holds the points at which a body's feet may be.
namespace echoes::analysis::proof {

using world::Box;
using world::Cell;
using world::Point;
using world::Units;

[[nodiscard]] constexpr bool isEmpty(const Box& box) {
  return box.left >= box.right || box.top >= box.bottom;
}
[[nodiscard]] constexpr Box boxAt(Point point) { return {point.x, point.y, point.x + 1, point.y + 1}; }
[[nodiscard]] constexpr bool holds(const Box& outer, const Box& inner) {
  return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
         outer.bottom >= inner.bottom;
}
[[nodiscard]] constexpr Box overlapOf(const Box& one, const Box& other) {
  return {std::max(one.left, other.left), std::max(one.top, other.top), std::min(one.right, other.right),
          std::min(one.bottom, other.bottom)};
}
/// The least box that holds both. Either may be empty.
[[nodiscard]] constexpr Box hullOf(const Box& one, const Box& other) {
  if (isEmpty(one)) return other;
  if (isEmpty(other)) return one;
  return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
          std::max(one.bottom, other.bottom)};
}
[[nodiscard]] constexpr Box grown(const Box& box, Units across, Units upAndDown) {
  return {box.left - across, box.top - upAndDown, box.right + across, box.bottom + upAndDown};
}
/// Whether they lie end to end, so that their hull has no place that neither has.
[[nodiscard]] constexpr bool joinExactly(const Box& one, const Box& other) {
  const bool stacked = one.left == other.left && one.right == other.right;
  const bool abreast = one.top == other.top && one.bottom == other.bottom;
  return (stacked && grown(one, 0, 1).overlaps(other)) || (abreast && grown(one, 1, 0).overlaps(other));
}
/// The part of a box at one height.
[[nodiscard]] constexpr Box lineOf(const Box& box, Units y) { return {box.left, y, box.right, y + 1}; }

/// Where the feet are of a body that overlaps `solid`.
[[nodiscard]] constexpr Box feetTouching(const Box& solid) {
  return {solid.left - world::kBodyHalfWidth + 1, solid.top + 1, solid.right + world::kBodyHalfWidth,
          solid.bottom + world::kBodyHeight};
}
/// Whether the centre of a body with its feet in the box can be this near to a point.
[[nodiscard]] constexpr bool comesWithin(Units reach, const Box& feet, Point point) {
  const Point level{point.x, point.y + world::kBodyHeight / 2};
  const Point nearest{std::clamp(level.x, feet.left, feet.right - 1),
                      std::clamp(level.y, feet.top, feet.bottom - 1)};
  return world::isWithin(reach, nearest, level);
}

/// A union of boxes, kept as few.
class Places {
 public:
  /// It looks at every box that it has. Returns false if one of them holds this one.
  bool add(const Box& box);

  [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
  [[nodiscard]] int size() const { return static_cast<int>(boxes_.size()); }
  /// The hull of those that lie in the window, which is empty if none does.
  [[nodiscard]] Box hullIn(const Box& window) const;
  [[nodiscard]] bool meets(const Box& window) const { return !isEmpty(hullIn(window)); }

  bool operator==(const Places&) const = default;

 private:
  std::vector<Box> boxes_;
};

}  // namespace echoes::analysis::proof
