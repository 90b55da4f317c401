#include <gmock/gmock.h>

#include "content/script/script_player.hpp"
#include "support/levels.hpp"

namespace echoes::content {
namespace {

constexpr std::string_view kMechanicsRoad = R"(
  >.......::...................#
  >P.f....::.....I.........O...#
  ##############################
)";

/// The step on which the script's last line ends.
world::Steps stepsUntil(const std::string& script) {
  const RunResult run = runScript(support::levelOf(kMechanicsRoad), support::scriptOf(script));
  EXPECT_EQ(run.ending, Ending::OutOfLines) << script;
  return run.steps;
}

/// As the trace has it: the first step on which the run has this text.
world::Steps firstStepWith(const std::string& script, std::string_view text) {
  const world::Level level = support::levelOf(kMechanicsRoad);
  world::Steps first = 0;
  const RunResult run =
      runScript(level, support::scriptOf(script), makeWorld(level),
                {.onStep = [&](const world::World& world, const world::Events& events) {
                  if (first == 0 && traceLine(world, events).find(text) != std::string::npos)
                    first = world.clock;
                }});
  EXPECT_GT(first, 0) << text << " in " << run.steps;
  return first;
}

TEST(MechanicsInScripts, EachConditionIsMetOnTheStepThatTheTraceShows) {
  const std::string onward = "hold right for 300";
  EXPECT_EQ(stepsUntil("hold right until lit"), firstStepWith(onward, R"("flame":120)"));
  EXPECT_EQ(stepsUntil("hold right until in mist"), firstStepWith(onward, R"("mist":true)"));
  EXPECT_EQ(stepsUntil("hold right until lit, then hold right until dark"),
            firstStepWith(onward, R"("flame":1,)") + 1);
  EXPECT_EQ(stepsUntil("hold right until in mist, then hold right until out of mist"),
            stepsUntil("hold right until x is 160"));

  const std::string cast = "hold right for 100, then press cast, then ";
  EXPECT_EQ(stepsUntil("hold right for 100, then hold cast until shadow appears"),
            firstStepWith(cast + onward, R"("shadow":[24,240])"));
  EXPECT_EQ(stepsUntil(cast + "wait until echo blinks"), firstStepWith(cast + onward, R"("blink")"));
  EXPECT_EQ(stepsUntil(cast + "hold right until woken"), firstStepWith(cast + onward, R"("rift")"));
}

TEST(MechanicsInScripts, IceMeltsAStepAfterAFlameComesInReachAndFreezesAStepAfterItLeaves) {
  EXPECT_EQ(stepsUntil("hold right until ice melts"), stepsUntil("hold right until x is 208.125") + 1);
  EXPECT_EQ(stepsUntil("hold right until ice melts, then wait until ice freezes"),
            stepsUntil("hold right until ice melts, then wait until dark") + 1);
}

TEST(MechanicsInScripts, EveryConditionPrintsAsItIsWritten) {
  for (std::size_t kind = 0; kind < kConditionPhrases.size(); ++kind) {
    const Script script{{ScriptLine::holdUntil({}, {static_cast<ConditionKind>(kind)})}};
    EXPECT_EQ(support::scriptOf(printScript(script)), script);
  }
}

TEST(MechanicsInScripts, ASlipInAConditionIsBlamedOnTheWordThatIsWrong) {
  const auto complaintOf = [](const std::string& condition) {
    return describe(parseScript("wait until " + condition).problems, "f");
  };
  EXPECT_EQ(complaintOf("ice melt"), "f:1:16: expected melts or freezes, but found 'melt'\n");
  EXPECT_EQ(complaintOf("in the mist"), "f:1:15: expected mist, but found 'the'\n");
  EXPECT_EQ(complaintOf("out of"), "f:1:18: expected mist, but the line ends\n");
  EXPECT_THAT(complaintOf("warm"), testing::StartsWith("f:1:12: expected a condition (x is N, "));
}

TEST(MechanicsInScripts, EachRoomsSolutionClearsItAtPar) {
  int rooms = 0;
  for (const std::string& name : support::rigNames()) {
    if (!name.starts_with("mechanics/")) continue;
    const LevelFile file = support::loadRig(name);
    const RunResult run = runScript(world::Level(file.grid), file.solution.value());
    EXPECT_TRUE(run.cleared()) << name;
    EXPECT_EQ(run.world.casts, file.par) << name;
    ++rooms;
  }
  EXPECT_GE(rooms, 17);
}

}  // namespace
}  // namespace echoes::content
