#include "content/level/waystone_rooms.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/script/script_player.hpp"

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
    ScriptPlayer player(level_, solution, makeWorld(level_));
    const world::World& world = player.world();
    rooms_.back().solution = solution;
    int castsBefore = 0;
    for (world::Events events; player.advance(events);) {
      if (!events.has(world::EventKind::Waystone) || !isUnlit(world.checkpoint.cell)) continue;
      rooms_.back().par = world.casts - castsBefore;
      castsBefore = world.casts;
      beginRoomAt(world.checkpoint.cell);
      rooms_.back().solution =
          Script{{solution.lines.begin() + player.cursor().line(), solution.lines.end()}};
    }
    if (!player.won()) return false;
    rooms_.back().par = world.casts - castsBefore;
    return true;
  }

  /// True if the room solutions lead, one after another, to the goal.
  bool followRoomSolutions(std::span<const Script> solutions) {
    while (rooms_.size() <= solutions.size()) {
      ScriptPlayer player(level_, solutions[rooms_.size() - 1], rooms_.back().freshWorld());
      const world::Cell& lit = player.world().checkpoint.cell;
      for (world::Events events; !events.has(world::EventKind::Waystone) || !isUnlit(lit);) {
        if (!player.advance(events)) return player.won();
      }
      beginRoomAt(lit);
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
  for (int number = 1; Room & room : rooms) {
    room.number = number++;
    if (const Script* own = ownSolutionOf(file, room.number)) room.solution = *own;
  }
  return rooms;
}

const Script* ownSolutionOf(const LevelFile& file, int number) {
  if (number < 1 || number > std::ssize(file.roomSolutions)) return nullptr;
  const Script& script = file.roomSolutions[number - 1];
  return script.lines.empty() ? nullptr : &script;
}

}  // namespace echoes::content
