#include "gfx/cutscenes/scripted_run.hpp"

#include "world/step.hpp"

namespace echoes::gfx {

ScriptedRun::ScriptedRun(const world::TileGrid& grid, std::span<const HeldKeys> keys)
    : level_(grid), keys_(keys), world_(world::makeWorld(level_)), figures_(world_) {}

world::Keys ScriptedRun::keysAt(int time) const {
  for (const HeldKeys& held : keys_) {
    if (time < held.steps) return held.keys;
    time -= held.steps;
  }
  return {};
}

void ScriptedRun::seek(int time) {
  if (time < time_) *this = ScriptedRun(level_.grid(), keys_);
  world::Events events;
  for (; time_ < time; ++time_) {
    world::step(level_, world_, keysAt(time_), events);
    figures_.advance(world_, events);
  }
}

TileState ScriptedRun::tiles() const { return figures_.tileState(level_, world_, 1); }

}  // namespace echoes::gfx
