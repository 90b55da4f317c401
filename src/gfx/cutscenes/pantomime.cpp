#include "gfx/cutscenes/pantomime.hpp"

#include "world/step.hpp"

namespace echoes::gfx {

Pantomime::Pantomime(const world::TileGrid& grid, std::span<const HeldKeys> keys)
    : level_(grid), keys_(keys), world_(world::makeWorld(level_)), figures_(world_) {}

world::Keys Pantomime::keysAt(int time) const {
  for (const HeldKeys& held : keys_) {
    if (time < held.steps) return held.keys;
    time -= held.steps;
  }
  return {};
}

void Pantomime::seek(int time) {
  if (time < time_) *this = Pantomime(level_.grid(), keys_);
  world::Events events;
  for (; time_ < time; ++time_) {
    world::step(level_, world_, keysAt(time_), events);
    figures_.advance(world_, events);
  }
}

TileState Pantomime::tiles() const { return figures_.tileState(level_, world_, 1); }

}  // namespace echoes::gfx
