#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "content/script/script.hpp"
#include "world/attempt.hpp"

namespace echoes::content {

/// The longest run that is kept with its keys: a day.
inline constexpr world::Steps kMaxRunSteps = 24 * 60 * 60 * world::kStepsPerSecond;

/// Where a player began and all that they pressed. With a map, it is enough to play it all again.
struct Run {
  world::Checkpoint start;
  /// The steps already on the clock at the start.
  world::Steps startClock = 0;
  /// At the start.
  world::RuleSettings settings;
  Script script;
  /// After each of these numbers of steps, harmless spikes were switched on or off. They rise.
  std::vector<world::Steps> spikeSwitches;

  /// Those of the step that follows so many.
  [[nodiscard]] world::RuleSettings settingsAfter(world::Steps steps) const;
  [[nodiscard]] bool hadHarmlessSpikes() const { return settings.harmlessSpikes || !spikeSwitches.empty(); }
  [[nodiscard]] world::World firstWorld() const;
  /// False if it takes up a level that was under way.
  [[nodiscard]] bool isWhole() const { return startClock == 0; }
  bool operator==(const Run&) const = default;
};

/// With a line for each run of the same keys.
[[nodiscard]] Run runOf(const world::Attempt& attempt);

using StepListener = std::function<void(const world::World&, const world::Events&)>;

/// The attempt that the run makes, of at most `mostSteps`.
[[nodiscard]] world::Attempt playRun(std::shared_ptr<const world::Level> level, const Run& run,
                                     const StepListener& onStep = {}, world::Steps mostSteps = kMaxRunSteps);

/// Whether two maps differ in scenery at most, so that any run goes the same way on both.
[[nodiscard]] bool playsAlike(const world::TileGrid& one, const world::TileGrid& other);

/// The same keys on another version of the map, as far as they leave the player with that waystone. Nothing
/// if they never light it, or if the run is not whole.
[[nodiscard]] std::optional<world::Attempt> playToWaystone(std::shared_ptr<const world::Level> level, Run run,
                                                           world::Cell waystone);

}  // namespace echoes::content
