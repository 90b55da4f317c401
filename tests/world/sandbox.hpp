#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "support/levels.hpp"
#include "world/step.hpp"

namespace echoes::world {

inline constexpr Keys kNothing;
inline constexpr Keys kLeft{Key::Left};
inline constexpr Keys kRight{Key::Right};
inline constexpr Keys kJump{Key::Jump};
inline constexpr Keys kDown{Key::Down};
inline constexpr Keys kCast{Key::Cast};

inline constexpr std::string_view kHall = R"(
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ..............................
  ....P.........................
  ##############################
)";
/// The height of the hall's floor.
inline constexpr Units kHallFloor = 8 * kTileSize;

/// A map and a world to play on it, which remembers every event.
struct Sandbox {
  explicit Sandbox(std::string_view map, RuleSettings settings = {})
      : level(support::levelOf(map)), world(makeWorld(level, settings)) {}

  void hold(Keys keys, Steps steps = 1) {
    for (; steps > 0; --steps) {
      step(level, world, keys, events);
      history.insert(history.end(), events.begin(), events.end());
    }
  }
  void wait(Steps steps) { hold(kNothing, steps); }

  /// Returns the steps that it took, and throws rather than play for ever.
  template <typename Condition>
  Steps holdUntil(Keys keys, Condition isMet) {
    for (Steps steps = 1; steps <= 2000; ++steps) {
      hold(keys);
      if (isMet()) return steps;
    }
    throw std::runtime_error("the condition was never met");
  }
  Steps holdUntil(Keys keys, EventKind kind) {
    return holdUntil(keys, [&] { return events.has(kind); });
  }
  /// Runs until the body's centre is in this column, and stops.
  void runTo(int column) {
    const Keys keys = column > tileIndex(feet().x) ? kRight : kLeft;
    holdUntil(keys, [&] { return tileIndex(feet().x) == column; });
    wait(4);
  }
  /// Puts the player somewhere as if they had stood there for three seconds.
  void standAt(Point place) {
    world.player = {.feet = place};
    for (int count = 0; count < Recorder::kCapacity; ++count) world.recorder.record(player().pose());
  }
  /// Casts an echo that stands here all its life, and leaves the player as they were.
  void placeEcho(Point place, int depth = 0) {
    castPath([&](int /*age*/) { return place; }, depth);
  }
  template <typename Path>
  void castPath(Path feetAt, int depth = 0) {
    for (int age = 0; age < Recorder::kCapacity; ++age) {
      world.recorder.record({feetAt(age), Facing::Right, State::Ground, depth});
    }
    world.previousKeys.remove(Key::Cast);
    hold(kCast);
  }

  [[nodiscard]] const Player& player() const { return world.player; }
  [[nodiscard]] Point feet() const { return world.player.feet; }
  [[nodiscard]] const Echo& newestEcho() const { return world.echoes[world.newestEcho]; }
  [[nodiscard]] bool isOpen(Letter letter) const { return world.openDoors.has(letter); }
  [[nodiscard]] int count(EventKind kind) const {
    return static_cast<int>(std::ranges::count(history, kind, &Event::kind));
  }

  Level level;
  World world;
  Events events;
  std::vector<Event> history;
};

}  // namespace echoes::world
