#pragma once

#include "world/solids.hpp"

namespace echoes::world {

/// The echo in which a rift would wake the player now. `kNoEcho` if rifts are dark: there is no echo, or the
/// older one is in something solid or off the map.
[[nodiscard]] inline EchoSlot echoToWakeIn(const Level& level, const World& world) {
  const EchoSlot slot = world.oldestEcho();
  if (slot == kNoEcho) return kNoEcho;
  const TileSpan span = spanOf(world.echoes[slot].pose.feet());
  if (!level.grid().contains({span.left, span.top}) || !level.grid().contains({span.right, span.bottom})) {
    return kNoEcho;
  }
  const Solids solids{level, world};
  const bool buried = solids.blocks({span.left, span.top}, {span.right, span.top}, Approach::Side) ||
                      solids.blocks({span.left, span.bottom}, {span.right, span.bottom}, Approach::Side);
  return buried ? kNoEcho : slot;
}

}  // namespace echoes::world
