#pragma once

#include <optional>

#include "analysis/route.hpp"

/// Shows that no keys at all win a room with so few casts. docs/proof.md has the argument.
namespace echoes::analysis {

/// What is certain of a room. As it is made, it claims nothing.
struct Proof {
  /// No win has fewer casts. A win may well need more.
  int leastCasts = 0;
  /// No number of casts wins.
  bool unwinnable = false;
  /// The room asks for the ember, and that is what cannot be reached with the casts that are ruled out.
  bool emberOutOfReach = false;
  /// With those casts, the player stands on no tile that is nearer to the room's end, or to that ember.
  std::optional<world::Cell> nearest;
  Effort effort = 0;

  /// Whether it is proved that no win has at most this many.
  [[nodiscard]] bool rulesOut(int casts) const { return unwinnable || casts < leastCasts; }
  bool operator==(const Proof&) const = default;
};

/// A unit of the proof's work takes about as long as a searched step.
inline constexpr Effort kMostProofEffort = 20'000'000;
/// Nothing is proved of a map with more.
inline constexpr int kMostProofTiles = 16'384;
/// Past this many it stops counting, and asks only whether any number wins.
inline constexpr int kMostProvedCasts = 8;

/// Rules out one number of casts after another, from a fresh world at the room's start, with respawns. It
/// stops at the first that may win, once `room.maxCasts` is ruled out, or at `limit`, with what it has by
/// then. So `unwinnable` takes a `maxCasts` over `kMostProvedCasts`, such as the default.
///
/// The rooms' proofs do not add up to the level's, as a win may carry an echo past a waystone: ask about
/// `Room::whole`. The level must outlive the job.
Job<Proof> prove(const Level& level, Room room, world::RuleSettings settings = {},
                 Effort limit = kMostProofEffort);

}  // namespace echoes::analysis
