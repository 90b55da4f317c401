#pragma once

#include <gtest/gtest.h>

#include <string>

#include "game/campaign_order.hpp"
#include "support/harness.hpp"
#include "support/levels.hpp"

namespace echoes::game {

/// Two rooms: spikes to jump and a waystone, and then a plain walk past an ember to the goal.
inline constexpr std::string_view kTwoRooms = R"(
name = "Two Rooms"
par = 0
hints = ["Mind the spikes.", "Press {jump} before them.", "Jump late."]
map = '''
##############################
#............................#
#............................#
#............................#
#............................#
#.P....^.....W.....*.......G.#
##############################
'''
solution = '''
hold right until x is 90
hold right jump until grounded
hold right until cleared
'''
)";

/// `kTwoRooms` with one piece of its text replaced.
inline std::string edited(std::string_view from, std::string_view to) {
  std::string level(kTwoRooms);
  return level.replace(level.find(from), from.size(), to);
}

/// The real game, in a level file of the test's own.
class InALevel : public testing::Test, protected support::Harness {
 protected:
  using Key = platform::Scancode;
  static constexpr std::string_view kPath = "/desk/two-rooms.toml";
  static constexpr int kStartX = 40;
  static constexpr int kWaystoneX = 216;

  void open(std::string_view text = kTwoRooms) { launchFile(kPath, std::string(text)); }
  [[nodiscard]] int x() const { return world.player.feet.x / world::kUnitsPerPixel; }
  [[nodiscard]] const game::ChosenLevel& level() const { return showing<game::ToPlay>()->level; }

  [[nodiscard]] storage::LevelRecords records(const ChosenLevel& played) {
    return recordsOf(context(), played);
  }

  /// False if it does not come within ten seconds.
  template <typename Condition>
  bool waitUntil(Condition condition) {
    for (int frame = 0; frame < 600 && !condition(); ++frame) wait();
    return condition();
  }
  void runUntil(world::EventKind kind) {
    const int before = count(kind);
    machine.press(Key::Right);
    EXPECT_TRUE(waitUntil([&] { return count(kind) > before; })) << nameOf(kind);
    machine.release(Key::Right);
  }
  void reachWaystone() {
    // Until a step is taken, `world` is that of the run before.
    press(Key::Right);
    waitUntil([this] { return x() >= 90; });
    hold(Key::Z, 30);
    runUntil(world::EventKind::Waystone);
  }
  void clearFromWaystone() {
    runUntil(world::EventKind::Clear);
    EXPECT_TRUE(waitUntil([this] { return showing<game::ToLevelClear>() != nullptr; }));
    wait(60);
  }
  void pause() {
    tap(Key::Escape);
    settle();
    ASSERT_TRUE(showing<game::ToPause>());
  }
};

}  // namespace echoes::game
