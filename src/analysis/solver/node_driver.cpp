#include "analysis/solver/node_driver.hpp"

namespace echoes::analysis {

void NodeDriver::noteEvents() {
  const world::World& world = node_.world;
  // Every way to win or to die is an event.
  stopped_ = world.over() || room_.isWonIn(world);
  for (const world::Event& event : events_) {
    if (event.kind == world::EventKind::Waystone) stopped_ = true;
    if (event.kind == world::EventKind::Fade) node_.lastFade = world.clock;
    if (event.kind == world::EventKind::Cast)
      node_.summaries[event.value] = summaryOf(level_, world.echoes[event.value].path);
  }
}

}  // namespace echoes::analysis
