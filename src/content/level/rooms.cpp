#include "content/level/rooms.hpp"

#include <algorithm>
#include <cstdlib>

namespace echoes::content {
namespace {

/// The rooms found so far, and the waystones that begin none of them.
class RoomChain {
 public:
  explicit RoomChain(const world::Level& level) : level_(level), rooms_{{level.start()}} {
    const std::span<const world::Cell> waystones = level.cellsOf(world::Tile::Waystone);
    unlit_.assign(waystones.begin(), waystones.end());
  }

  /// True if the solution clears the level, so that no room is left to find.
  bool followSolution(const Script& solution) {
    world::World world = makeWorld(level_);
    ScriptCursor cursor(solution);
    rooms_.back().solution = solution;
    int castsBefore = 0;
    for (world::Events events; cursor.advance(level_, world, events);) {
      if (!events.has(world::EventKind::Waystone) || !isUnlit(world.checkpoint.cell)) continue;
      rooms_.back().par = world.casts - castsBefore;
      castsBefore = world.casts;
      beginRoomAt(world.checkpoint.cell);
      rooms_.back().solution = Script{{solution.lines.begin() + cursor.line(), solution.lines.end()}};
    }
    if (cursor.ending() != Ending::Cleared) return false;
    rooms_.back().par = world.casts - castsBefore;
    return true;
  }

  /// True if the room solutions lead, one after another, to the goal.
  bool followRoomSolutions(std::span<const Script> solutions) {
    while (rooms_.size() <= solutions.size()) {
      world::World world = rooms_.back().freshWorld();
      ScriptCursor cursor(solutions[rooms_.size() - 1]);
      for (world::Events events;
           !events.has(world::EventKind::Waystone) || !isUnlit(world.checkpoint.cell);) {
        if (!cursor.advance(level_, world, events)) return cursor.ending() == Ending::Cleared;
      }
      beginRoomAt(world.checkpoint.cell);
    }
    return false;
  }

  void followNearest() {
    while (!unlit_.empty()) {
      const world::Cell from = rooms_.back().start;
      beginRoomAt(std::ranges::min(unlit_, {}, [from](world::Cell cell) {
        return std::abs(cell.column - from.column) + std::abs(cell.row - from.row);
      }));
    }
  }

  [[nodiscard]] std::vector<Room> take() { return std::move(rooms_); }

 private:
  [[nodiscard]] bool isUnlit(world::Cell cell) const {
    return std::ranges::find(unlit_, cell) != unlit_.end();
  }

  void beginRoomAt(world::Cell waystone) {
    std::erase(unlit_, waystone);
    rooms_.back().endWaystone = waystone;
    rooms_.push_back({waystone});
  }

  const world::Level& level_;
  std::vector<Room> rooms_;
  std::vector<world::Cell> unlit_;
};

}  // namespace

std::vector<Room> roomsOf(const LevelFile& file) {
  const world::Level level(file.grid);
  RoomChain chain(level);
  const bool solved = file.solution && chain.followSolution(*file.solution);
  if (!solved && !chain.followRoomSolutions(file.roomSolutions)) chain.followNearest();
  std::vector<Room> rooms = chain.take();
  for (std::size_t index = 0; index < std::min(rooms.size(), file.roomSolutions.size()); ++index) {
    if (!file.roomSolutions[index].lines.empty()) rooms[index].solution = file.roomSolutions[index];
  }
  return rooms;
}

RunResult runRoom(const world::Level& level, const Room& room, const Script& script) {
  return runScript(level, script, room.freshWorld(), {room.endWaystone});
}

}  // namespace echoes::content
