#pragma once

#include <algorithm>
#include <array>

#include "base/translation.hpp"
#include "world/events.hpp"
#include "world/ice.hpp"

namespace echoes::analysis {

/// A step just played, and the slot of an echo, which may be gone.
struct EchoMoment {
  const world::Level& level;
  const world::World& world;
  const world::Events& events;
  world::EchoSlot slot;

  [[nodiscard]] const world::Echo& echo() const { return world.echoes[slot]; }
  [[nodiscard]] bool warms(world::Point place) const {
    return echo().alive() && echo().pose.lit() &&
           world::isWithin(world::kWarmthReach, world::centreOfBody(echo().pose.feet()), place);
  }
};

/// Something that a story tells of an echo if it happened on any step.
struct EchoDeed {
  Message clause;
  bool (*happensIn)(const EchoMoment& now);
};

// Translators: the subject of each of these clauses is an echo.
inline constexpr auto kEchoDeeds = std::to_array<EchoDeed>({
    {msg("bears you on its shadow"),
     [](const EchoMoment& now) {
       return now.world.player.carrier == now.slot &&
              !world::isOverTop(now.world.player.feet.x, now.echo().pose.feet().x);
     }},
    {msg("blinks across a cut"), [](const EchoMoment& now) { return now.echo().blinked(); }},
    {msg("lights you"),
     [](const EchoMoment& now) {
       return now.events.has(world::EventKind::Flame) &&
              now.warms(world::centreOfBody(now.world.player.feet));
     }},
    {msg("melts ice"),
     [](const EchoMoment& now) {
       return std::ranges::any_of(changesOfIce(now.level, now.world), [&](world::IceChange change) {
         return change.melted && now.warms(change.cell.centre());
       });
     }},
    {msg("is where a rift wakes you"),
     [](const EchoMoment& now) {
       return std::ranges::any_of(now.events, [&](const world::Event& event) {
         return event.kind == world::EventKind::Rift && event.on && event.value == now.slot;
       });
     }},
});

}  // namespace echoes::analysis
