#include "game/play/room_ways.hpp"

#include <algorithm>
#include <utility>

namespace echoes::game {

const std::optional<RoomWays::Way>& RoomWays::through(world::Cell start) {
  if (std::exchange(askedAbout_, start) != start) way_ = findWay(start);
  return way_;
}

std::optional<RoomWays::Way> RoomWays::findWay(world::Cell start) {
  if (rooms_.empty()) rooms_ = roomsOf(*file_);
  const auto room = std::ranges::find(rooms_, start, &content::Room::start);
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
