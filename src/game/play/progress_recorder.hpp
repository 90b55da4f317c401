#pragma once

#include "game/campaign_order.hpp"
#include "game/play/player_controller.hpp"
#include "storage/level_records.hpp"

namespace echoes::game {

/// Puts what one run wins into the player's records, at the moment that it is won.
class ProgressRecorder {
 public:
  /// What a run brings with it from before this attempt.
  struct Past {
    content::Assists assists;
    /// As for a `content::Clear`.
    bool acrossMaps = false;
    /// Another run is under way, and the saved waystone is that one's.
    bool sparesWaystone = false;
  };

  /// The level and its records must outlive it.
  ProgressRecorder(Context& context, const ChosenLevel& level, storage::LevelRecords& records, Past past)
      : context_(&context), level_(&level), records_(&records), past_(past) {}

  /// Call for each step of the scene, with what the controller's step returned.
  void step(const PlayerController& controller, const world::Events& events);
  /// Saves the attempt's checkpoint, with the keys that led there.
  void keepWaystone(const world::Attempt& attempt);

  /// For a run that goes on in another attempt.
  [[nodiscard]] const Past& past() const { return past_; }
  /// Once the level is cleared.
  [[nodiscard]] const std::optional<ToLevelClear>& result() const { return result_; }

 private:
  void keepClear(const world::Attempt& attempt);

  Context* context_;
  const ChosenLevel* level_;
  storage::LevelRecords* records_;
  Past past_;
  std::optional<ToLevelClear> result_;
};

}  // namespace echoes::game
