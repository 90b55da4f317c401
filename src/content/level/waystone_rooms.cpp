#include "content/level/waystone_rooms.hpp"

#include <algorithm>
#include <cstdlib>

#include "content/script/script_player.hpp"

namespace echoes::content {
namespace {

/// The rooms found so far, and the waystones that begin none of them.
class RoomChain {
 public:
  explicit RoomChain(const world::Level& level)
      : level_(level), rooms_{{level.start()}}, unlit_(level.grid()) {}

  /// True if the solution clears the level, so that no room is left to find.
  bool followSolution(const Script& solution) {
    ScriptPlayer player(level_, solution, makeWorld(level_));
    const world::World& world = player.world();
    rooms_.back().entryLine = 0;
    int castsBefore = 0;
    for (world::Events events; player.advance(events);) {
      if (!events.has(world::EventKind::Waystone) || !isUnlit(world.checkpoint.cell)) continue;
      rooms_.back().par = world.casts - castsBefore;
      castsBefore = world.casts;
      beginRoomAt(world.checkpoint.cell);
      rooms_.back().entryLine = player.cursor().line();
    }
    if (!player.won()) return false;
    rooms_.back().par = world.casts - castsBefore;
    return true;
  }

  /// True if the room solutions lead, one after another, to the goal. Together they play for about as long
  /// as one script may.
  bool followRoomSolutions(std::span<const Script> solutions) {
    for (world::Steps played = 0; rooms_.size() <= solutions.size() && played < kMaxScriptSteps;) {
      ScriptPlayer player(level_, solutions[rooms_.size() - 1], rooms_.back().freshWorld());
      const world::Cell& lit = player.world().checkpoint.cell;
      for (world::Events events; !events.has(world::EventKind::Waystone) || !isUnlit(lit);) {
        if (!player.advance(events)) return player.won();
      }
      played += player.cursor().steps();
      beginRoomAt(lit);
    }
    return false;
  }

  void followNearest() {
    while (rooms_.size() <= level_.cellsOf(world::Tile::Waystone).size())
      beginRoomAt(nearestUnlit(rooms_.back().start));
  }

  [[nodiscard]] std::vector<Room> take() { return std::move(rooms_); }

 private:
  [[nodiscard]] bool isUnlit(world::Cell cell) const { return unlit_.at(cell) == world::Tile::Waystone; }

  /// There must be one. It looks in widening rings, each in reading order. A wide ring is needed only where
  /// few waystones are left, so all the looking comes to a few passes over the map.
  [[nodiscard]] world::Cell nearestUnlit(world::Cell from) const {
    for (int distance = 0;; ++distance) {
      const int lastRow = std::min(from.row + distance, unlit_.rows() - 1);
      for (int row = std::max(from.row - distance, 0); row <= lastRow; ++row) {
        const int across = distance - std::abs(row - from.row);
        if (const world::Cell left{from.column - across, row}; isUnlit(left)) return left;
        if (const world::Cell right{from.column + across, row}; isUnlit(right)) return right;
      }
    }
  }

  void beginRoomAt(world::Cell waystone) {
    unlit_.set(waystone, world::Tile::Empty);
    rooms_.back().endWaystone = waystone;
    rooms_.push_back({waystone});
  }

  const world::Level& level_;
  std::vector<Room> rooms_;
  /// The map without the waystones that begin a room.
  world::TileGrid unlit_;
};

}  // namespace

std::vector<Room> roomsOf(const LevelFile& file) {
  const world::Level level(file.grid);
  RoomChain chain(level);
  const bool solved = file.solution && chain.followSolution(*file.solution);
  if (!solved && !chain.followRoomSolutions(file.roomSolutions)) chain.followNearest();
  std::vector<Room> rooms = chain.take();
  for (int number = 1; Room & room : rooms) room.number = number++;
  return rooms;
}

std::optional<Script> solutionOf(const LevelFile& file, const Room& room, int mostLines) {
  if (const Script* own = ownSolutionOf(file, room.number)) return *own;
  if (!file.solution || !room.entryLine) return std::nullopt;
  const auto rest = std::span(file.solution->lines).subspan(*room.entryLine);
  return Script{{rest.begin(), rest.begin() + std::min<std::ptrdiff_t>(std::ssize(rest), mostLines)}};
}

const Script* ownSolutionOf(const LevelFile& file, int number) {
  if (number < 1 || number > std::ssize(file.roomSolutions)) return nullptr;
  const Script& script = file.roomSolutions[number - 1];
  return script.lines.empty() ? nullptr : &script;
}

}  // namespace echoes::content
