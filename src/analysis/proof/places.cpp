#include "analysis/proof/places.hpp"

namespace echoes::analysis::proof {
namespace {

/// Whether their hull has no place that neither has.
bool joinExactly(const Box& one, const Box& other) {
  const bool stacked = one.left == other.left && one.right == other.right;
  const bool abreast = one.top == other.top && one.bottom == other.bottom;
  return (stacked && grown(one, 0, 1).overlaps(other)) || (abreast && grown(one, 1, 0).overlaps(other));
}

}  // namespace

void Places::add(const Box& box) {
  if (isEmpty(box)) return;
  Box joined = box;
  for (const Box& known : boxes_) {
    if (holds(known, box)) return;
    if (joinExactly(known, joined)) joined = hullOf(known, joined);
  }
  std::erase_if(boxes_, [&](const Box& known) { return holds(joined, known); });
  boxes_.push_back(joined);
}

Box Places::hullIn(const Box& window) const {
  Box hull;
  for (const Box& box : boxes_) hull = hullOf(hull, overlapOf(box, window));
  return hull;
}

}  // namespace echoes::analysis::proof
