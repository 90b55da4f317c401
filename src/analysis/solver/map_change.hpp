#pragma once

#include <vector>

#include "analysis/solver/solver.hpp"

namespace echoes::analysis {

/// What differs between two maps, to the rules.
class MapChange {
 public:
  /// Both must outlive it.
  MapChange(const Level& before, const Level& after);

  /// Whether it could alter any run in which the player keeps to these tiles. That takes in all that their
  /// echoes touch, wherever a cast tile sends them, and the whole of each beam that a body is in. Plates,
  /// doors and ice act only on the bodies and beams that meet them, so their letters and warmth add nothing.
  [[nodiscard]] bool canAffect(const std::vector<Visit>& visits) const;

 private:
  [[nodiscard]] bool isFeltIn(world::Cell cell) const;
  [[nodiscard]] bool changesCastNear(const std::vector<Visit>& visits) const;

  const Level& before_;
  const Level& after_;
  bool resized_;
  CellMap<std::uint8_t> changed_;
  std::vector<bool> changedRows_;
};

}  // namespace echoes::analysis
