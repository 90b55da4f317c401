#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "content/script/script_player.hpp"

namespace echoes::game {

/// The ways that a level knows through its rooms, for "show me". It plays nothing until it is asked, and
/// nothing again when it is asked about the same room.
class RoomWays {
 public:
  struct Way {
    content::Room room;
    content::Script script;
    /// Where the script begins: in the room, or at the level's start if it needs what it brings in.
    world::World from;
  };

  /// Both must outlive it, unchanged.
  RoomWays(const content::LevelFile& file, const world::Level& level) : file_(&file), level_(&level) {}

  /// Through the room that begins at `start`. Nothing if the level knows none that works.
  [[nodiscard]] const std::optional<Way>& through(world::Cell start);

  /// To the ember, in the room from which the level's `ember_solution` takes it.
  [[nodiscard]] const std::optional<Way>& toEmber();

  [[nodiscard]] const std::vector<content::Room>& rooms();
  /// Of the room that begins at `start`, or 1 if none does.
  [[nodiscard]] int numberOfRoomAt(world::Cell start);

  /// The steps that it has played to try scripts.
  [[nodiscard]] std::int64_t stepsPlayed() const { return stepsPlayed_; }

 private:
  [[nodiscard]] std::optional<Way> findWay(world::Cell start);
  [[nodiscard]] std::optional<Way> findWayToEmber();
  [[nodiscard]] bool wins(content::ScriptPlayer player);

  const content::LevelFile* file_;
  const world::Level* level_;
  /// Empty until first needed.
  std::vector<content::Room> rooms_;
  std::optional<world::Cell> askedAbout_;
  std::optional<Way> way_;
  bool askedAboutEmber_ = false;
  std::optional<Way> emberWay_;
  std::int64_t stepsPlayed_ = 0;
};

}  // namespace echoes::game
