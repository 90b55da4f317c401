#pragma once

#include "world/nearest_cell.hpp"
#include "world/plates.hpp"
#include "world/rules/step_context.hpp"

namespace echoes::world::rules {

/// The tile of this kind that the player would hear.
inline Cell nearestOf(const StepContext& context, Tile tile) {
  return nearestCell(context.level.cellsOf(tile), cellOfFeet(context.world.player.feet));
}

[[gnu::noinline]] inline void switchLetters(const StepContext context, Letters held, Letters open) {
  World& world = context.world;
  for (const Letter letter : kAllLetters) {
    const int value = static_cast<int>(letter);
    if (held.has(letter) != world.heldPlates.has(letter)) {
      context.events.add(
          {EventKind::Plate, nearestOf(context, plateOf(letter)).floor(), value, held.has(letter)});
    }
    if (open.has(letter) != world.openDoors.has(letter) && !context.level.cellsOf(doorOf(letter)).empty()) {
      context.events.add(
          {EventKind::Door, nearestOf(context, doorOf(letter)).centre(), value, open.has(letter)});
    }
  }
  world.heldPlates = held;
  world.openDoors = open;
}

inline void workPlatesAndDoors(const StepContext& context) {
  const World& world = context.world;
  const Letters held =
      platesUnder(context.level, world.player.feet) | world.echoes[0].plates | world.echoes[1].plates;
  if (held == world.openDoors && held == world.heldPlates) return;
  switchLetters(context, held, held | (world.openDoors & doorsIn(traitsAroundPlayer(context))));
}

}  // namespace echoes::world::rules
