#pragma once

#include "game/play/player_controller.hpp"
#include "game/scene_request.hpp"

namespace echoes::game {

/// Writes what one attempt wins into the player's files, at the moment that it is won.
class ProgressRecorder {
 public:
  /// `used` are the assists that the attempt has had so far. The level must outlive it.
  ProgressRecorder(Context& context, const ChosenLevel& level, content::Assists used);

  /// Call for each step of the scene, with what the controller's step returned.
  void step(const PlayerController& controller, const world::Events& events);

  [[nodiscard]] content::Assists used() const { return used_; }
  /// Once the level is cleared.
  [[nodiscard]] const std::optional<ToLevelClear>& result() const { return result_; }

 private:
  void keepClear(const world::Attempt& attempt);

  Context* context_;
  const ChosenLevel* level_;
  content::Assists used_;
  std::optional<ToLevelClear> result_;
};

}  // namespace echoes::game
