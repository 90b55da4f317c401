#include <gmock/gmock.h>

#include "content/replay/replay.hpp"
#include "world/sandbox.hpp"

namespace echoes::world {
namespace {

constexpr std::string_view kWallOfTen = R"(
  ####################
  #..................#
  #..................#
  #..................#
  #..................#
  #...............G..#
  #............#######
  #............#######
  #............#######
  #............#######
  #............#######
  #............#######
  #............#######
  #............#######
  #............#######
  #.P..........#######
  ####################
)";

/// Its last jump is from an echo that has just turned faint.
constexpr std::string_view kClimb = R"(
  hold right for 72
  hold right jump for 36
  hold left jump for 37
  wait for 34
  hold right for 25
  hold right jump cast for 43
  press right
  hold right jump for 82
  hold right cast for 2
  wait for 29
  hold left jump for 16
  hold right jump for 3
  wait for 26
  hold right jump for 26
  hold right for 13
  hold right jump for 42
  hold right cast for 23
  wait for 131
  hold right jump for 46
)";

Attempt climbBy(RulesVersion rules) {
  const auto level = std::make_shared<const Level>(support::gridOf(kWallOfTen));
  return content::playRun(
      level,
      {.start = {level->start()}, .settings = {.version = rules}, .script = support::scriptOf(kClimb)});
}

TEST(RulesVersion, OnlyTheFirstLetsAWallOfTenBeClimbed) {
  EXPECT_TRUE(climbBy(RulesVersion::One).cleared());
  EXPECT_FALSE(climbBy(kNewestRules).cleared());
}

TEST(RulesVersion, ARiderTakesOnAPosesDepthBeforeTheyCanJumpFromIt) {
  Sandbox box(kHall);
  const Point start = box.feet();
  for (int age = 0; age < Recorder::kCapacity; ++age) {
    box.world.recorder.record({start, Facing::Right, State::Ground, age < 100 ? 0 : 1});
  }
  box.hold(kCast);
  box.holdUntil(kJump, [&] { return box.player().riding(); });
  box.holdUntil(kNothing, [&] { return box.newestEcho().age == 99; });
  EXPECT_EQ(box.player().depth, 1);
  box.hold(kJump);
  EXPECT_EQ(box.player().depth, 2);
}

TEST(RulesVersion, AReplaySaysItsOwnAndPlaysByIt) {
  for (const RulesVersion rules : {RulesVersion::One, RulesVersion::Two}) {
    const std::string text = printReplay(content::replayOfAttempt({.id = "wall"}, climbBy(rules)));
    EXPECT_THAT(text, testing::HasSubstr("rules = " + std::to_string(static_cast<int>(rules))));
    const content::Replay replay = support::valueOf(content::parseReplay(text));
    const content::RunResult run = runReplay(replay);
    EXPECT_EQ(mismatchOf(replay, run), std::nullopt);
    EXPECT_EQ(run.cleared(), rules == RulesVersion::One);
  }
}

}  // namespace
}  // namespace echoes::world
