#pragma once

#include <span>

#include "gfx/actors/actor_animator.hpp"
#include "gfx/tiles/tile_view.hpp"

namespace echoes::gfx {

struct HeldKeys {
  world::Steps steps;
  world::Keys keys;
};

/// A cutscene that is played by the real rules, so that it can show one of them with no words.
class ScriptedRun {
 public:
  /// The keys must outlive it. After the last of them, none is held.
  ScriptedRun(const world::TileGrid& grid, std::span<const HeldKeys> keys);

  /// Plays on to this step, or from the start if it is past.
  void seek(int time);

  [[nodiscard]] const world::World& world() const { return world_; }
  [[nodiscard]] const ActorAnimator& figures() const { return figures_; }
  /// Good until it is moved or played on.
  [[nodiscard]] TileState tiles() const;

 private:
  [[nodiscard]] world::Keys keysAt(int time) const;

  world::Level level_;
  std::span<const HeldKeys> keys_;
  world::World world_;
  ActorAnimator figures_;
  int time_ = 0;
};

}  // namespace echoes::gfx
