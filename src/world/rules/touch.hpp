#pragma once

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void takeEmber(const StepContext& context, Cell cell) {
  if (context.world.ember) return;
  context.world.ember = true;
  context.events.add({EventKind::Ember, cell.centre()});
}

inline void lightWaystone(const StepContext& context, Cell cell) {
  World& world = context.world;
  // Casts made beside a lit waystone belong to the room ahead, so that a retry takes them back.
  if (world.checkpoint.cell == cell && world.checkpoint.ember == world.ember) return;
  world.checkpoint = {cell, world.casts, world.ember};
  context.events.add({EventKind::Waystone, cell.floor()});
}

/// The rule of each tile that has `Trait::Touched`.
inline void touchTile(const StepContext& context, Tile tile, Cell cell) {
  Player& player = context.world.player;
  switch (tile) {
    case Tile::Spikes:
      if (!context.world.settings.harmlessSpikes && player.state != State::Cleared)
        player.state = State::Dead;
      break;
    case Tile::Goal: player.state = State::Cleared; break;
    case Tile::Ember: takeEmber(context, cell); break;
    case Tile::Waystone:
      // Of two side by side, the lit one stays lit until the body has left it.
      if (const Cell lit = context.world.checkpoint.cell;
          lit == cell || lit == context.level.start() || !lit.box().overlaps(bodyAt(player.feet))) {
        lightWaystone(context, cell);
      }
      break;
    default: break;
  }
}

[[gnu::noinline]] inline void touchEachTile(const StepContext context) {
  const Player& player = context.world.player;
  const TileSpan span = spanOf(player.feet);
  for (int row = span.top; row <= span.bottom; ++row) {
    for (int column = span.left; column <= span.right; ++column) {
      const Cell cell{column, row};
      if (!context.level.traitsAt(cell).has(Trait::Touched)) continue;
      const TileInfo& info = infoOf(context.level.grid().at(cell));
      if (info.hitbox.movedBy(cell.corner()).overlaps(bodyAt(player.feet)))
        touchTile(context, info.tile, cell);
    }
  }
  if (player.state == State::Dead) context.events.add({EventKind::Death, player.feet, 0, true});
  if (player.state == State::Cleared) context.events.add({EventKind::Clear, player.feet});
}

inline void touchTiles(const StepContext& context, Traits touched) {
  Player& player = context.world.player;
  if (bodyAt(player.feet).top > context.level.height()) {
    player.state = State::Dead;
    context.events.add({EventKind::Death, player.feet});
  } else if (touched.has(Trait::Touched)) {
    touchEachTile(context);
  }
}

}  // namespace echoes::world::rules
