#pragma once

#include <array>
#include <cstdint>

#include "analysis/proof/model.hpp"
#include "analysis/proof/places.hpp"
#include "base/job.hpp"

namespace echoes::analysis::proof {

/// The first three are those of at most depth 0, 1 and 2.
enum class PoseKind : std::uint8_t { FromTile, Bearing, Any, Lit, Standing };
inline constexpr std::array kPoseKinds{PoseKind::FromTile, PoseKind::Bearing, PoseKind::Any, PoseKind::Lit,
                                       PoseKind::Standing};
static_assert(static_cast<int>(PoseKind::Any) == world::kFaintDepth);

/// Where the poses of each kind may be, of a recording or of an echo.
class Poses {
 public:
  Places& operator[](PoseKind kind) { return places_[static_cast<std::size_t>(kind)]; }
  const Places& operator[](PoseKind kind) const { return places_[static_cast<std::size_t>(kind)]; }
  [[nodiscard]] const Places& upToDepth(int depth) const { return places_[depth]; }

  bool operator==(const Poses&) const = default;

 private:
  std::array<Places, kPoseKinds.size()> places_;
};

/// The effort of one look through some places.
[[nodiscard]] inline base::Effort effortOf(const Places& places) { return 1 + places.size() / 8; }

/// `poses`, and the reflections of `recorded` about a shrine.
base::Job<Poses> withReflections(Poses poses, const Poses& recorded, Cell shrine, const world::Level& level);

/// `poses`, and those in which a veil can stop them, which lie off the recorded path.
base::Job<Poses> withVeilStops(const Poses& poses, const world::Level& level, Stride stride);

}  // namespace echoes::analysis::proof
