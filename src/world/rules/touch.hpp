#pragma once

#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

inline void takeEmber(const Turn& turn, Cell cell) {
  if (turn.world.ember) return;
  turn.world.ember = true;
  turn.events.add({EventKind::Ember, cell.centre()});
}

inline void lightWaystone(const Turn& turn, Cell cell) {
  World& world = turn.world;
  // Casts made beside a lit waystone belong to the room ahead, so that a retry takes them back.
  if (world.checkpoint.cell == cell && world.checkpoint.ember == world.ember) return;
  world.checkpoint = {cell, world.casts, world.ember};
  turn.events.add({EventKind::Waystone, cell.floor()});
}

/// The rule of each tile that has `Trait::Touched`.
inline void touchTile(const Turn& turn, Tile tile, Cell cell) {
  Player& player = turn.world.player;
  switch (tile) {
    case Tile::Spikes:
      if (!turn.world.settings.harmlessSpikes && player.state != State::Cleared) player.state = State::Dead;
      break;
    case Tile::Goal: player.state = State::Cleared; break;
    case Tile::Ember: takeEmber(turn, cell); break;
    case Tile::Waystone:
      // Of two side by side, the lit one stays lit until the body has left it.
      if (const Cell lit = turn.world.checkpoint.cell;
          lit == cell || lit == turn.level.start() || !lit.box().overlaps(bodyAt(player.feet))) {
        lightWaystone(turn, cell);
      }
      break;
    default: break;
  }
}

[[gnu::noinline]] inline void touchEachTile(const Turn turn) {
  const Player& player = turn.world.player;
  const TileSpan span = spanOf(player.feet);
  for (int row = span.top; row <= span.bottom; ++row) {
    for (int column = span.left; column <= span.right; ++column) {
      const Cell cell{column, row};
      if (!turn.level.traitsAt(cell).has(Trait::Touched)) continue;
      const TileInfo& info = infoOf(turn.level.grid().at(cell));
      if (info.hitbox.movedBy(cell.corner()).overlaps(bodyAt(player.feet))) touchTile(turn, info.tile, cell);
    }
  }
  if (player.state == State::Dead) turn.events.add({EventKind::Death, player.feet, 0, true});
  if (player.state == State::Cleared) turn.events.add({EventKind::Clear, player.feet});
}

inline void touchTiles(const Turn& turn) {
  Player& player = turn.world.player;
  if (bodyAt(player.feet).top > turn.level.height()) {
    player.state = State::Dead;
    turn.events.add({EventKind::Death, player.feet});
  } else if (traitsAroundPlayer(turn).has(Trait::Touched)) {
    touchEachTile(turn);
  }
}

}  // namespace echoes::world::rules
