#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "analysis/audit/audit.hpp"
#include "analysis/timing/unsteady_hand.hpp"
#include "analysis/tuner/level_tuner.hpp"
#include "analysis/tuner/planner.hpp"
#include "analysis/tuner/rewriter.hpp"
#include "content/level/par.hpp"
#include "support/faulty_levels.hpp"

namespace echoes::analysis {
namespace {

using support::loadRig;
using support::scriptOf;
using testing::HasSubstr;

TEST(Tuner, MovesANumberToTheMiddleOfItsWindow) {
  const content::LevelFile file = loadRig("latch");
  const world::Level level(file.grid);
  Script script = *file.solution;
  script.lines[0].until.position = world::pixels(71);
  const Tuned tuned = tune(level, Room::whole(level), script).finish().value();
  EXPECT_EQ(printLine(tuned.script.lines[0]), "hold left until x is 59");
  EXPECT_FALSE(tuned.before.fair(false));
  EXPECT_TRUE(tuned.after.fair(false));
}

TEST(Tuner, RewritesARecordingAsAPersonPlays) {
  const world::Level level(loadRig("latch").grid);
  const Script recording = scriptOf(R"(
    hold right for 70, then respawn, then hold left for 20, then wait for 3, then hold left for 30
    wait for 9, then hold cast for 5, then hold right for 78, then hold right jump for 21, then hold right for 300)");
  ASSERT_TRUE(runScript(level, recording).cleared());
  const Tuned tuned = tune(level, Room::whole(level), recording, {3'000'000}).finish().value();
  const std::string text = printScript(tuned.script);
  EXPECT_TRUE(tuned.after.fair(false)) << text;
  EXPECT_THAT(text,
              testing::AllOf(HasSubstr("until x is"), HasSubstr("until cleared"), Not(HasSubstr("respawn"))));
  EXPECT_LE(tuned.script.lines.size(), 7U) << text;
  const content::RunResult run = runScript(level, scriptOf(text));
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 1);
}

TEST(Tuner, KeepsTheEmberTakenOrMissedAndRefusesALoss) {
  const world::Level level = support::levelOf("#.*...P.G\n#########");
  const Room room = Room::whole(level);
  for (const int steps : {20, 36}) {
    const Script script = scriptOf("hold left for " + std::to_string(steps) + "\nhold right for 200");
    EXPECT_EQ(runRoom(level, room, tune(level, room, script, {200'000}).finish().value().script).world.ember,
              steps == 36);
  }
  EXPECT_FALSE(tune(level, room, scriptOf("hold left for 9")).finish());
}

TEST(Tuner, AsksAsMuchOfARoomsScriptThatTakesTheEmberInPassing) {
  const world::Level level = support::levelOf("#P..*..G\n########");
  Room room = Room::whole(level);
  const Script script = scriptOf("hold right until cleared");
  EXPECT_TRUE(tune(level, room, script).finish().value().ember);
  room.number = 1;
  EXPECT_FALSE(tune(level, room, script).finish().value().ember);
}

TEST(Tuner, MakesAFairScriptOfTheExactKeysOfRoomsWithNewMechanics) {
  for (const char* rig : {"mechanics/looking-glass", "mechanics/second-wind"}) {
    const content::LevelFile file = loadRig(rig);
    const world::Level level(file.grid);
    const Script keys = content::scriptOfKeys(runScript(level, *file.solution).keys);
    const Tuned tuned = tune(level, Room::whole(level), keys, {1'500'000}).finish().value();
    EXPECT_TRUE(tuned.fair()) << rig;
    EXPECT_FALSE(isBareKeys(tuned.script));
  }
}

TEST(Tuner, PlansASteadyWinWhereTheSolversIsTight) {
  const world::Level level(loadRig("sketches/second-step").grid);
  const Room room = Room::whole(level).withMaxCasts(2);
  const Script keys = solvedRun(level, room, 5'000'000, 1).finish().value();
  ASSERT_LT(easeOf(level, room, keys).finish().steadyWins, kUnsteadyTries / 2);
  Course course(level, room, room.freshWorld(), keys);
  const Script planned = Planner(course, keys, 1).nextWin(4'000'000).finish().value();
  EXPECT_TRUE(runRoom(level, room, planned).cleared());
  EXPECT_GE(easeOf(level, room, planned).finish().steadyWins, kFairUnsteadyWins);
}

TEST(Tuner, TakesOutLinesAndKeysThatDoNothing) {
  const content::LevelFile file = loadRig("sketches/second-step");
  const world::Level level(file.grid);
  const Room room = Room::whole(level);
  Script cluttered = *file.solution;
  cluttered.lines.front().keys.add(world::Key::Down);
  cluttered.lines.insert(cluttered.lines.begin(), ScriptLine::holdFor({world::Key::Jump}, 90));
  Course course(level, room, room.freshWorld(), cluttered);
  const CostedScript costed = costOf(course, Rehearsal(course, cluttered)).finish().value();
  const Script plain = withoutNeedlessKeys(course, costed).finish().run.script();
  EXPECT_EQ(plain.lines.front(), file.solution->lines.front());
  EXPECT_TRUE(easeOf(level, room, plain).finish().fair(false));
}

TEST(Tuner, CutsADetourAndGivesTheLevelThePar) {
  const content::LevelFile file = support::loadFaulty("the-well-tuned");
  const world::Level level(file.grid);
  const auto leftmostAboveTheHatch = [&](const Script& script) {
    int column = level.grid().columns();
    for (const world::Point feet : runScript(level, script).path) {
      if (world::cellOfFeet(feet).row < 13) column = std::min(column, world::cellOfFeet(feet).column);
    }
    return column;
  };
  const TunedLevel tuned = tuneLevel(file, {}).finish();
  EXPECT_EQ(leftmostAboveTheHatch(*file.solution), 4);
  EXPECT_GE(leftmostAboveTheHatch(*tuned.file.solution), 11);
  EXPECT_TRUE(tuned.notes.at(0).fair);
  EXPECT_EQ(tuned.file.par, 2);
  EXPECT_EQ(content::parOf(file), 2) << "the game takes it as the audit does";
}

TEST(Tuner, GivesEachRoomOfARecordedRunAScriptThatTheAuditPasses) {
  content::LevelFile file{.grid = support::gridOf(R"(
    ##############################
    #........#............#......#
    #........A............B......#
    #.aa.P...A..W..bb.....B....G.#
    ##############################)")};
  const world::Level level(file.grid);
  const RunResult run = runScript(level, scriptOf(R"(
    hold left until x is 50, then press cast, then hold right until x is 250
    wait for 9, then press cast, then hold right until cleared)"));
  ASSERT_TRUE(run.cleared());
  file.solution = content::scriptOfKeys(run.keys);
  const TunedLevel tuned = tuneLevel(file, {.steps = 1'000'000}).finish();
  EXPECT_EQ(tuned.file.roomSolutions.size(), 2U);
  EXPECT_THAT(tuned.notes, testing::Each(testing::Field(&TuningNote::fair, true)));
  const Report report =
      audit(tuned.file, {.checks = {Check::Solutions, Check::Slack, Check::Unsteady}}).finish();
  EXPECT_TRUE(report.passed()) << printReport(report, Detail::Faults);
}

TEST(Tuner, DoesNotCallAScriptFairThatOnlyHidesATightJump) {
  const TunedLevel tuned = tuneLevel(support::loadFaulty("hidden-tight-jump"), {.steps = 300'000}).finish();
  const Report report = audit(tuned.file, {.checks = {Check::Slack, Check::Unsteady}}).finish();
  EXPECT_FALSE(report.passed());
  EXPECT_FALSE(tuned.notes.at(0).fair);
  EXPECT_THAT(tuned.notes.at(0).text, HasSubstr("not yet fair"));
}

}  // namespace
}  // namespace echoes::analysis
