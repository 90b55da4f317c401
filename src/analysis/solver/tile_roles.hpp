#pragma once

#include <array>

#include "world/world.hpp"

/// All that the solver is told about particular mechanics. A tile that is in none of these tables is still
/// played by the rules, and is walked to if it has any trait or changes a cast.
namespace echoes::analysis {

/// Tiles that can make use of an echo wherever it is, so that the search must tell its places apart.
inline constexpr std::array kTraitsThatUseFarEchoes{world::Trait::Lamp, world::Trait::Hearth,
                                                    world::Trait::Rift};

/// Tiles that lie on the way or are come upon, so that it is no use to set out for them.
inline constexpr world::Traits kTraitsOfNoLandmark{world::Trait::Ledge, world::Trait::Unique,
                                                   world::Trait::Veil};

/// Tiles that a body works by standing on top of them.
inline constexpr world::Traits kTraitsOfTroddenSwitches{world::Trait::Crumble};

/// Something that the player has for a while, and that a pose keeps.
struct Carried {
  world::PoseMark mark;
  world::Steps world::Player::* stepsLeft;
};
inline constexpr std::array kCarried{Carried{world::PoseMark::Lit, &world::Player::flame}};

/// A bit for each row of `kCarried`.
[[nodiscard]] constexpr unsigned carriedIn(world::PoseMarks marks) {
  unsigned bits = 0;
  for (const Carried& each : kCarried) bits = bits * 2 + (marks.has(each.mark) ? 1 : 0);
  return bits;
}

[[nodiscard]] constexpr world::Steps carryingTimeOf(const world::Player& player) {
  world::Steps steps = 0;
  for (const Carried& each : kCarried) steps += player.*each.stepsLeft;
  return steps;
}

}  // namespace echoes::analysis
