#pragma once

#include "world/rules/step_context.hpp"
#include "world/shadow.hpp"

namespace echoes::world::rules {

inline void throwShadow(const StepContext& context, EchoSlot slot) {
  Echo& echo = context.world.echoes[slot];
  if (!echo.alive()) return;
  const Stretch shadow = shadowOf(context.solids(), echo.pose.feet());
  if (shadow.empty() != echo.shadow.empty()) {
    context.events.add({EventKind::Shadow, echo.pose.feet(), slot, !shadow.empty(), echo.path.kind});
  }
  echo.shadow = shadow;
}

inline void throwShadows(const StepContext& context) {
  if (!context.level.has(Trait::Lamp)) return;
  throwShadow(context, 0);
  throwShadow(context, 1);
}

}  // namespace echoes::world::rules
