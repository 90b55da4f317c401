#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "analysis/proof/random_play.hpp"
#include "analysis/proof/reach.hpp"

namespace echoes::analysis::proof {

/// Whether an outcome has the player's place, in a condition that can do all that theirs can.
inline bool coversSighting(const Outcome& outcome, const Phases& phases, const Sighting& seen) {
  const world::Player& player = seen.player;
  const auto holdsEcho = [&](Point feet) {
    const bool offTheMap = !outcome.player.terrain().level().spans(feet.x);
    return offTheMap || outcome.echoes[PoseKind::Any].meets(boxAt(feet));
  };
  if (!std::ranges::all_of(seen.echoes, holdsEcho)) return false;
  if (player.state >= world::State::Dead) return outcome.player.visits(boxAt(player.feet));

  Condition real{kOnGround, player.depth};
  if (player.state == world::State::Air)
    real.phase =
        player.coyote > 0 ? world::kCoyoteSteps + 1 - player.coyote : phases.inAirAt(player.velocity.y);
  real.lit = player.flame > 0 && outcome.player.terrain().level().has(Trait::Ice);
  real.age = real.lit ? world::kFlameSteps - player.flame : 0;
  return std::ranges::any_of(outcome.player.states().in(Zone::at(player.feet)),
                             [&](const StateSet::Entry& entry) {
                               return holds(entry.box, boxAt(player.feet)) && entry.condition.covers(real);
                             });
}

/// The first step of these runs that is outside the set for its casts, in words. Empty if there is none.
/// Those with more than `counted` casts are held to the set for any number.
inline std::string firstEscape(const world::Level& level, const Model& model, Cell start,
                               const std::vector<Sighting>& sightings, int counted) {
  Reach reach(level, model, start);
  const Phases phases(model);
  for (int casts = 0; casts <= counted + 1; ++casts) {
    std::vector<const Sighting*> outside;
    bool anyLater = false;
    for (const Sighting& seen : sightings) {
      if (std::min(seen.casts, counted + 1) == casts) outside.push_back(&seen);
      anyLater = anyLater || seen.casts > casts;
    }
    const OutcomeVisitor strikeOut = [&](const Outcome& outcome) {
      std::erase_if(outside, [&](const Sighting* seen) { return coversSighting(outcome, phases, *seen); });
      return true;
    };
    (casts <= counted ? reach.allowNextCast(strikeOut) : reach.allowAnyCasts(strikeOut)).finish();
    if (!outside.empty()) {
      const world::Player& player = outside.front()->player;
      std::ostringstream words;
      words << casts << " casts, feet at " << player.feet.x << "," << player.feet.y << ", depth "
            << player.depth;
      return words.str();
    }
    if (!anyLater) break;
  }
  return {};
}

}  // namespace echoes::analysis::proof
