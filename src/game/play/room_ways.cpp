#include "game/play/room_ways.hpp"

#include <algorithm>
#include <utility>

namespace echoes::game {

const std::optional<RoomWays::Way>& RoomWays::through(world::Cell start) {
  if (std::exchange(askedAbout_, start) != start) way_ = findWay(start);
  return way_;
}

const std::optional<RoomWays::Way>& RoomWays::toEmber() {
  if (!std::exchange(askedAboutEmber_, true)) emberWay_ = findWayToEmber();
  return emberWay_;
}

const std::vector<content::Room>& RoomWays::rooms() {
  if (rooms_.empty()) rooms_ = roomsOf(*file_);
  return rooms_;
}

int RoomWays::numberOfRoomAt(world::Cell start) {
  const auto room = std::ranges::find(rooms(), start, &content::Room::start);
  return room == rooms_.end() ? 1 : room->number;
}

std::optional<RoomWays::Way> RoomWays::findWayToEmber() {
  if (!file_->emberSolution) return std::nullopt;
  const world::World first = world::makeWorld(*level_);
  content::ScriptPlayer player(*level_, *file_->emberSolution, first);
  for (world::Events events; !player.world().ember && player.advance(events);) ++stepsPlayed_;
  if (!player.world().ember) return std::nullopt;
  const content::Room room{.start = player.world().checkpoint.cell, .ember = content::EmberRule::MustTake};
  return Way{room, *file_->emberSolution, first};
}

std::optional<RoomWays::Way> RoomWays::findWay(world::Cell start) {
  const auto room = std::ranges::find(rooms(), start, &content::Room::start);
  if (room == rooms_.end()) return std::nullopt;
  if (std::optional<content::Script> own = solutionOf(*file_, *room); own && wins({*level_, *room, *own}))
    return Way{*room, std::move(*own), room->freshWorld()};
  const world::World first = world::makeWorld(*level_);
  if (file_->solution && wins({*level_, *file_->solution, first})) return Way{*room, *file_->solution, first};
  return std::nullopt;
}

bool RoomWays::wins(content::ScriptPlayer player) {
  stepsPlayed_ += player.finish();
  return player.won();
}

}  // namespace echoes::game
