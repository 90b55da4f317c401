#include "gfx/hud/hud_model.hpp"

#include "gfx/paint/rect.hpp"

namespace echoes::gfx {

HudModel hudOf(const world::Level& level, const world::World& world) {
  HudModel hud;
  std::size_t used = 0;
  for (const world::EchoSlot slot : world.slotsOldestFirst()) {
    const world::Echo& echo = world.echoes[slot];
    if (!echo.alive()) continue;
    hud.echoes[used++] = {toFloat(echo.life) / toFloat(echo.life + echo.age), secondsLeft(echo),
                          echo.path.kind.has(world::Tile::Shrine)};
  }
  hud.memory = toFloat(world.recorder.size()) / world::Recorder::kCapacity;
  if (level.ember()) hud.ember = world.ember ? HudModel::Ember::Taken : HudModel::Ember::Waiting;
  return hud;
}

}  // namespace echoes::gfx
