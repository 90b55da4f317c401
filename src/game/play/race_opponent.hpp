#pragma once

#include <optional>
#include <vector>

#include "game/scene_request.hpp"
#include "storage/level_records.hpp"

namespace echoes::game {

/// The run that a race is against, drawn as a moth. It keeps to the level's clock, so it rewinds with the
/// player.
class RaceOpponent {
 public:
  /// The player's fastest run or, for `Start::RaceTarget`, the level's solution. Nothing if there is none.
  [[nodiscard]] static std::optional<RaceOpponent> of(ToPlay::Start race,
                                                      const storage::LevelRecords& records,
                                                      const content::LevelFile& level);

  /// Nothing before its run begins, or after it has reached the goal.
  [[nodiscard]] std::optional<world::Pose> at(world::Steps clock) const;
  [[nodiscard]] Message greeting() const { return greeting_; }

 private:
  RaceOpponent(const content::Replay& run, Message greeting);

  world::Steps startClock_;
  std::vector<world::Pose> poses_;
  Message greeting_;
};

}  // namespace echoes::game
