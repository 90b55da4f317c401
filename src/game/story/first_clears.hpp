#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "game/context.hpp"
#include "gfx/paint/rect.hpp"
#include "world/pose.hpp"

namespace echoes::game {

/// The last three seconds of the player's first clear of a level. Places count from where it ends.
struct FirstClear {
  std::string name;
  base::Theme theme = base::kDefaultTheme;
  /// Empty until it has been read, and if nothing clears the level.
  std::vector<world::Pose> path;
  /// What could be stood on near that path, in pixels.
  std::vector<gfx::Rect> ground;
};

/// Finds one for each level of the main road, a little at a time. Where the player has no replay, or one that
/// does not reach the goal, it takes the level's solution.
class FirstClears {
 public:
  /// The most steps of a replay that one call of `work` plays.
  static constexpr world::Steps kStepsAtOnce = 20'000;

  explicit FirstClears(const Context& context);
  ~FirstClears();
  FirstClears(const FirstClears&) = delete;
  FirstClears& operator=(const FirstClears&) = delete;

  /// Reads one replay, or plays some of one.
  void work();
  [[nodiscard]] bool done() const { return next_ == clears_.size(); }
  [[nodiscard]] std::span<const FirstClear> all() const { return clears_; }

 private:
  struct Playback;

  void begin(bool ownReplay);

  const Context* context_;
  std::vector<FirstClear> clears_;
  std::size_t next_ = 0;
  std::unique_ptr<Playback> playback_;
};

}  // namespace echoes::game
