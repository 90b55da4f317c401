#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "analysis/bench/bench.hpp"
#include "analysis/timing/loss_reason.hpp"
#include "analysis/timing/script_decision.hpp"
#include "analysis/timing/timing_window.hpp"
#include "content/script/script_player.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

using content::Script;
using support::loadRig;
using support::scriptOf;
using testing::HasSubstr;

std::string reasonOnLatch(std::string_view text) {
  const world::Level level(loadRig("latch").grid);
  const Script script = scriptOf(text);
  return explainLoss(level, Room::whole(level), script).finish().reason;
}

Script latchAfterWaiting(int steps) {
  Script script = *loadRig("latch").solution;
  script.lines.insert(script.lines.begin() + 3, content::ScriptLine::holdFor({}, steps));
  return script;
}

TEST(ScriptPlayer, GivesUpATryAtARoomOnceNothingMovesButPlaysAScriptToItsEnd) {
  const world::Level level = support::levelOf("P.#.G\n#####");
  const Script script = scriptOf("hold right until cleared");
  const RunResult tried = runRoom(level, Room::whole(level), script);
  EXPECT_EQ(tried.ending, content::Ending::ConditionNotMet);
  EXPECT_LT(tried.steps, 60);
  EXPECT_EQ(runScript(level, script).steps, content::kConditionPatience);
}

TEST(Sweep, EndsExactlyWhereAPlainRunBeginsToLose) {
  for (const char* rig : {"tideway", "sketches/trapdoors", "sketches/stepping-stone"}) {
    const content::LevelFile file = loadRig(rig);
    const world::Level level(file.grid);
    const auto clears = [&](const TimingWindow& window, int change) {
      Script edited = *file.solution;
      edited.lines[window.index] = changedBy(window.line, change);
      return runScript(level, scriptOf(printScript(edited))).cleared();
    };
    for (const TimingWindow& window : sweepAll(level, Room::whole(level), *file.solution, 60).finish()) {
      SCOPED_TRACE(printLine(window.line));
      EXPECT_TRUE(clears(window, window.below.change) && clears(window, window.above.change));
      EXPECT_FALSE(window.below.closed && clears(window, window.below.change - 1));
      EXPECT_FALSE(window.above.closed && clears(window, window.above.change + 1));
    }
  }
}

TEST(Sweep, TakesAPressAsAHoldForOneUnlessItCasts) {
  const world::Level level = support::levelOf("P....G\n######");
  const Script script = scriptOf("press cast\npress right\nrespawn\nhold right until cleared\nwait for 9");
  const std::vector<TimingWindow> windows = sweepAll(level, Room::whole(level), script, 30).finish();
  ASSERT_EQ(windows.size(), 2U);
  EXPECT_EQ(windows[0].index, 1);
  EXPECT_EQ(printWidth(windows[0]), "30+ steps");
  EXPECT_EQ(windows[1].index, 3);
}

TEST(Reason, CountsTheStepsByWhichAnEchoFadedEarly) {
  const world::Level level(loadRig("latch").grid);
  int longest = 0;
  while (runScript(level, latchAfterWaiting(longest + 1)).cleared()) ++longest;
  EXPECT_THAT(reasonOnLatch(printScript(latchAfterWaiting(longest + 12))),
              HasSubstr("the echo faded 12 steps early"));
}

TEST(Reason, NamesTheLineAndTheMishap) {
  EXPECT_EQ(
      reasonOnLatch("hold jump until grounded\nhold right jump until cleared"),
      "`jump` was still held on line 2: died on spikes at 13,7 on line 2 (hold right jump until cleared)");
  EXPECT_THAT(reasonOnLatch("hold right until x is 180\nhold right jump until cleared"),
              HasSubstr("door A was shut: stuck at 20,6"));
  EXPECT_THAT(reasonOnLatch("hold left until x is 150"), HasSubstr("line 1 began past its x, at 136"));
  EXPECT_THAT(reasonOnLatch("press cast\nhold left for 20\nhold jump until riding"),
              HasSubstr("px left of the echo"));
  EXPECT_EQ(reasonOnLatch(""), "the script is empty");
}

TEST(Bench, PlaysExactlyTheStepsAskedAndTheSameEachTime) {
  const world::Level latch(benchLevelsMatching("/latch.").at(0).grid);
  const RandomPlay played = playAtRandom(latch, 20'001);
  EXPECT_EQ(played.steps, 20'001);
  EXPECT_GT(played.attempts, 20'001 / 600);
  EXPECT_EQ(played.events, playAtRandom(latch, 20'001).events);
  EXPECT_EQ(benchLevelsMatching("/sketches/").size(), 17U);
}

TEST(Bench, HasAPlayableMapOfCrumbleStone) { EXPECT_TRUE(content::checkMap(crumblingMap()).empty()); }

}  // namespace
}  // namespace echoes::analysis
