#include <gmock/gmock.h>

#include "analysis/audit/audit.hpp"
#include "support/faulty_levels.hpp"

namespace echoes::analysis {
namespace {

using content::LevelFile;
using support::loadFaulty;
using support::loadRig;
using support::scriptOf;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Report reportOn(const LevelFile& file, Check check, Effort steps = 200'000) {
  return audit(file, {.steps = steps, .checks = {check}}).finish();
}

std::string faultsIn(const LevelFile& file, Check check) {
  return printReport(reportOn(file, check), Detail::Faults);
}

std::string reasonFor(const LevelFile& file, int index, int change) {
  const Level level(file.grid);
  Script script = *file.solution;
  script.lines[index] = changedBy(script.lines[index], change);
  return explainLoss(level, Room::whole(level), script, &*file.solution).finish().reason;
}

TEST(Verdicts, AProvedParIsSaidToBeAndIsNotSearched) {
  const Report report = reportOn(loadRig("latch"), Check::Shortcuts);
  EXPECT_TRUE(report.parIsProved());
  EXPECT_EQ(report.searched(), 0);
  EXPECT_THAT(printReport(report, Detail::Usual),
              AllOf(HasSubstr("proved: no keys win with 0 casts"), HasSubstr("par proved")));
}

/// Too large for the proof, so that only a search can speak.
LevelFile latchInAWideMap() {
  LevelFile file = loadRig("latch");
  world::TileGrid wide(400, 60, world::Tile::Stone);
  for (int row = 0; row < file.grid.rows(); ++row) {
    for (world::Cell cell{0, row}; cell.column < file.grid.columns(); ++cell.column)
      wide.set(cell, file.grid.at(cell));
  }
  file.grid = wide;
  return file;
}

TEST(Verdicts, AnEmptySearchIsNeverCalledAProof) {
  const Report report = reportOn(latchInAWideMap(), Check::Shortcuts);
  EXPECT_TRUE(report.passed());
  EXPECT_FALSE(report.parIsProved());
  EXPECT_THAT(printReport(report, Detail::Usual),
              AllOf(HasSubstr("none found with 0 casts in"), Not(HasSubstr("proved"))));
}

TEST(Verdicts, AParThatStaysUnknownPastTheBudgetFails) {
  const Report report = reportOn(latchInAWideMap(), Check::Shortcuts, 2);
  EXPECT_EQ(report.findings.at(0).verdict, Verdict::NotKnown);
  EXPECT_FALSE(report.passed());
}

TEST(Verdicts, AShortcutByRespawningIsFound) {
  const LevelFile file = loadFaulty("retry-shortcut");
  const Finding found = reportOn(file, Check::Shortcuts).findings.back();
  const RunResult run = runScript(Level(file.grid), found.script.value());
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 0);
}

TEST(Verdicts, ASealedEmberIsNamed) {
  LevelFile file = loadFaulty("sealed-ember");
  EXPECT_THAT(faultsIn(file, Check::Solutions), HasSubstr("the ember cannot be reached"));
  file.emberSolution.reset();
  EXPECT_THAT(faultsIn(file, Check::Solutions), HasSubstr("the ember cannot be reached"));
}

TEST(Verdicts, AWalledOffGoalIsProvedSoAndTheFootOfTheWallIsMarked) {
  const LevelFile file{.grid = support::gridOf(R"(
    ##############
    #........#...#
    #.P......#.G.#
    ##############)")};
  const Finding finding = reportOn(file, Check::Solutions).findings.at(0);
  EXPECT_THAT(finding.text, HasSubstr("it is proved that no keys win"));
  EXPECT_THAT(finding.cells, testing::ElementsAre(world::Cell{8, 2}));
}

TEST(Reasons, AnEchoThatEndsOnItsPlateIsNotBlamedForAnEarlyJump) {
  const LevelFile file = loadFaulty("false-reason");
  EXPECT_THAT(faultsIn(file, Check::Unsteady),
              AllOf(HasSubstr("px early: died on spikes"), Not(HasSubstr("off plate"))));
  EXPECT_THAT(reasonFor(file, 1, 30), HasSubstr("off plate a: stuck"));
}

TEST(Reasons, AnEchoOffItsPlateIsNotBlamedForADeathBeforeTheDoor) {
  const LevelFile file = loadFaulty("false-reason");
  const Level level(file.grid);
  Script script = *file.solution;
  script.lines[1] = changedBy(script.lines[1], 30);
  script.lines[3] = changedBy(script.lines[3], -10);
  EXPECT_THAT(explainLoss(level, Room::whole(level), script, &*file.solution).finish().reason,
              testing::StartsWith("the jump was"));
}

TEST(Reasons, TellOfIceAndOfADarkRift) {
  const auto reasonIn = [](std::string_view rig, std::string_view text) {
    const Level level(loadRig(rig).grid);
    const Script script = scriptOf(text);
    return explainLoss(level, Room::whole(level), script).finish().reason;
  };
  EXPECT_THAT(reasonIn("mechanics/second-wind", "hold right until cleared"),
              HasSubstr("the ice at 25,11 was in the way"));
  EXPECT_THAT(reasonIn("mechanics/looking-glass", "hold left until cleared"), HasSubstr("was dark"));
}

TEST(HiddenSlack, AJumpOverThreeSpikesIsNamedThoughTheScriptTakesItFromAnEcho) {
  LevelFile file = loadFaulty("hidden-tight-jump");
  const Report report = reportOn(file, Check::Slack);
  EXPECT_EQ(report.findings.at(0).verdict, Verdict::Passed);
  EXPECT_THAT(report.findings.at(1).text, HasSubstr("the jump from 13,14 to 17,14 has 16 px"));
  EXPECT_EQ(report.tightest(), "16 px");
  file.grid.set({16, 14}, world::Tile::Empty);
  EXPECT_TRUE(reportOn(file, Check::Slack).passed());
}

TEST(HiddenSlack, AJumpOverSpikesHasTheWidthThatTheManualGives) {
  for (const auto& [spikes, width] : {std::pair("^..", 48), {"^^.", 32}, {"^^^", 16}}) {
    std::string map = ".\n.\n.\n.\n.P........";
    map.append(spikes).append(".....G.\n").append(20, '#');
    const LevelFile file{.grid = support::gridOf(map),
                         .solution = scriptOf("hold right until x is 148\nhold right jump until cleared")};
    // Where the steps of a run fall makes up to a step's difference.
    EXPECT_NEAR(reportOn(file, Check::Slack).findings.at(0).windows.at(0).width(), width, 2);
  }
}

TEST(HiddenSlack, PixelsOfAFallAreJudgedByTheirSteps) {
  // Steering too soon ends on the upper spikes, and too late on the lower.
  const LevelFile file{
      .grid = support::gridOf(R"(
    #P..#####
    ##..#####
    ##..#####
    ##..#####
    ##.....##
    ##.....##
    ##.....##
    ##..^^^##
    ##..#####
    ##......#
    ##......#
    ##^^##.G#
    #########)"),
      .solution = scriptOf("hold right until x is 46\nwait until y is 110\nhold right until cleared")};
  const Finding finding = reportOn(file, Check::Slack).findings.at(0);
  EXPECT_EQ(printWidth(finding.windows.at(1)), "50 px in 10 steps");
  EXPECT_THAT(finding.cells, testing::Contains(finding.windows.at(1).at));
}

TEST(ViewCheck, FailsARoomWhoseDoorIsOffTheScreenUntilItIsNearer) {
  const auto hall = [](int length) {
    const std::string wall(length + 14, '#');
    const std::string gap(length, '.');
    return LevelFile{
        .grid = support::gridOf(wall + "\n#......" + gap + "A.....#\n#.aa.P." + gap + "A...G.#\n" + wall),
        .solution = scriptOf(
            "wait for 99\nhold left until x is 50\nwait for 60\npress cast\nhold right until cleared")};
  };
  EXPECT_THAT(faultsIn(hall(30), Check::View),
              HasSubstr("out of view from 5,2, where it begins: door A at 37,1"));
  EXPECT_EQ(reportOn(hall(18), Check::View).findings.at(0).verdict, Verdict::Passed);
}

}  // namespace
}  // namespace echoes::analysis
