#pragma once

#include <algorithm>
#include <cstdlib>

#include "world/plates.hpp"
#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

/// The tile of this kind that the player would hear.
inline Cell nearestOf(const Turn& turn, Tile tile) {
  const Cell player = cellOfFeet(turn.world.player.feet);
  const auto cells = turn.level.cellsOf(tile);
  return *std::ranges::min_element(cells, {}, [&](Cell cell) {
    return std::abs(cell.column - player.column) + std::abs(cell.row - player.row);
  });
}

[[gnu::noinline]] inline void switchLetters(const Turn turn, Letters held, Letters open) {
  World& world = turn.world;
  for (const Letter letter : kAllLetters) {
    const int value = static_cast<int>(letter);
    if (held.has(letter) != world.heldPlates.has(letter)) {
      turn.events.add({EventKind::Plate, nearestOf(turn, plateOf(letter)).floor(), value, held.has(letter)});
    }
    if (open.has(letter) != world.openDoors.has(letter) && !turn.level.cellsOf(doorOf(letter)).empty()) {
      turn.events.add({EventKind::Door, nearestOf(turn, doorOf(letter)).centre(), value, open.has(letter)});
    }
  }
  world.heldPlates = held;
  world.openDoors = open;
}

inline void workPlatesAndDoors(const Turn& turn) {
  const World& world = turn.world;
  const Letters held =
      platesUnder(turn.level, world.player.feet) | world.echoes[0].plates | world.echoes[1].plates;
  if (held == world.openDoors && held == world.heldPlates) return;
  switchLetters(turn, held, held | (world.openDoors & doorsIn(traitsAroundPlayer(turn))));
}

}  // namespace echoes::world::rules
