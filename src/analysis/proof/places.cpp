#include "analysis/proof/places.hpp"

namespace echoes::analysis::proof {

bool Places::add(const Box& box) {
  if (isEmpty(box)) return false;
  Box joined = box;
  for (const Box& known : boxes_) {
    if (holds(known, box)) return false;
    if (joinExactly(known, joined)) joined = hullOf(known, joined);
  }
  std::erase_if(boxes_, [&](const Box& known) { return holds(joined, known); });
  boxes_.push_back(joined);
  return true;
}

Box Places::hullIn(const Box& window) const {
  Box hull;
  for (const Box& box : boxes_) hull = hullOf(hull, overlapOf(box, window));
  return hull;
}

}  // namespace echoes::analysis::proof
