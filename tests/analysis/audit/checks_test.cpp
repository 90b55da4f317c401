#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "analysis/audit/audit.hpp"
#include "analysis/audit/checks/masher.hpp"
#include "content/script/script_player.hpp"
#include "support/levels.hpp"
#include "support/pseudo_language.hpp"

namespace echoes::analysis {
namespace {

using content::LevelFile;
using support::loadRig;
using support::scriptOf;
using testing::Contains;
using testing::HasSubstr;
using world::Cell;
using world::Tile;

Report auditOf(const LevelFile& file, Check check, Effort steps = 300'000) {
  return audit(file, {.steps = steps, .checks = {check}}).finish();
}

/// The one finding that fails a level.
Finding faultOf(const LevelFile& file, Check check, Effort steps = 300'000) {
  Findings faults = auditOf(file, check, steps).findings;
  std::erase_if(faults, [](const Finding& finding) { return finding.verdict != Verdict::Failed; });
  EXPECT_EQ(faults.size(), 1U);
  return faults.empty() ? Finding{} : faults.front();
}

LevelFile plantedLevel(std::string_view map, int par, std::string_view solution) {
  return {.id = "planted", .par = par, .grid = support::gridOf(map), .solution = scriptOf(solution)};
}

LevelFile latchWith(Cell cell, Tile tile) {
  LevelFile file = loadRig("latch");
  file.grid.set(cell, tile);
  return file;
}

/// The second room's plate is so near its door that a run gets through with no echo.
LevelFile twoRoomsWithAFalsePar() {
  return plantedLevel(R"(
    ########################
    #.......#.......#......#
    #.......A.......B......#
    #.a.P...A..W...bB....G.#
    ########################)",
                      2, R"(
    hold left until x is 42, then wait for 40, then press cast
    hold right until x is 246, then wait for 40, then press cast
    hold right until cleared)");
}

TEST(Audit, PassesLatchOnEveryCheck) {
  const Report report = audit(loadRig("latch"), {.steps = 600'000}).finish();
  EXPECT_TRUE(report.passed()) << printReport(report, Detail::Faults);
  for (const Check check : {Check::Solutions, Check::Shortcuts, Check::Mashing, Check::Matters, Check::Slack,
                            Check::Unsteady, Check::View, Check::Stories}) {
    EXPECT_THAT(report.findings, Contains(testing::Field(&Finding::check, check)));
  }
  EXPECT_THAT(printTable({&report, 1}), HasSubstr("| Latch | 1 | 1 | 25 px | 100% | 0 | passed | par |"));
}

TEST(Audit, GivesOneReportInSlicesAndOnAnyNumberOfThreads) {
  const AuditOptions options{.steps = 40'000, .checks = {Check::Solutions, Check::Shortcuts, Check::Slack}};
  const std::vector<AuditRequest> requests{{loadRig("tideway"), options}, {loadRig("shelf"), options}};
  const std::vector<Report> alone = auditAll(requests, 1);
  EXPECT_TRUE(auditAll(requests, 3) == alone);

  AuditProgress progress;
  base::Job<Report> sliced = audit(requests.front().file, options, &progress);
  while (!sliced.done()) EXPECT_LT(sliced.advance(1'000), 10'000);
  EXPECT_TRUE(sliced.result() == alone.front());
  EXPECT_EQ(progress.answered, 3);
}

TEST(Audit, CanBeDroppedPartWay) {
  base::Job<Report> work = audit(loadRig("latch"), {});
  work.advance(50'000);
  EXPECT_FALSE(work.done());
}

TEST(Audit, EveryFindingPassesTheLookup) {
  const test::PseudoLanguage language;
  LevelFile lost = latchWith({1, 2}, Tile::Ember);
  lost.solution = scriptOf("hold right until cleared");
  for (const LevelFile& file : {loadRig("tideway"), twoRoomsWithAFalsePar(), lost}) {
    for (const Finding& finding : audit(file, {.steps = 20'000}).finish().findings) {
      std::vector<std::string> texts = finding.details;
      texts.push_back(finding.text);
      for (const TimingWindow& window : finding.windows) {
        texts.push_back(printWidth(window));
        if (window.above.loss) texts.push_back(window.above.loss->reason);
      }
      for (const std::string& text : texts) EXPECT_EQ(test::PseudoLanguage::untranslatedIn(text), "") << text;
    }
  }
}

TEST(Audit, TellsOfEveryTileThatChangesACastAndAsksWhetherItMatters) {
  for (const world::CastTile& each : world::kCastTiles) {
    const LevelFile file = latchWith({27, 2}, each.tile);
    const Finding fault = faultOf(file, Check::Matters);
    EXPECT_THAT(fault.cells, testing::ElementsAre(Cell{27, 2}));
    EXPECT_THAT(fault.text, HasSubstr("the " + tr(infoOf(each.tile).name) + " at 27,2"));

    const world::Level level(file.grid);
    const Story story = storyOf(level, world::makeWorldAt({{27, 2}}), Route{{world::Key::Cast}});
    EXPECT_THAT(tell(story), HasSubstr("cast 1 at 27,2, " + tr(each.rule.adjective) + ", ends at"));
  }
}

TEST(SolutionsCheck, FailsAScriptThatDoesNotDoWhatItsKeySays) {
  LevelFile file = loadRig("latch");
  file.par = 0;
  EXPECT_THAT(faultOf(file, Check::Solutions).text, HasSubstr("clears with 1 cast, but `par` is 0"));

  file = loadRig("latch");
  file.mustLose = {scriptOf("hold right until cleared"), *file.solution};
  EXPECT_THAT(faultOf(file, Check::Solutions).text, HasSubstr("`must_lose` 2 clears"));

  file = loadRig("latch");
  file.roomSolutions = {scriptOf("hold right until cleared")};
  EXPECT_THAT(faultOf(file, Check::Solutions).details,
              Contains(HasSubstr("died on spikes at 13,7 on line 1")));
}

TEST(SolutionsCheck, AsksThatOnlyTheEmberSolutionTakesTheEmber) {
  LevelFile file = latchWith({1, 2}, Tile::Ember);
  EXPECT_THAT(faultOf(file, Check::Solutions).text, HasSubstr("no `ember_solution`"));
  file.emberSolution = file.solution;
  EXPECT_THAT(faultOf(file, Check::Solutions).details, Contains("cleared without the ember"));

  file = latchWith({5, 6}, Tile::Ember);
  file.emberSolution = file.solution;
  EXPECT_THAT(faultOf(file, Check::Solutions).text, HasSubstr("`solution` takes the ember"));
}

TEST(SolutionsCheck, GoesByTheSolversWinWhereThereIsNoSolutionOrPar) {
  LevelFile file = loadRig("latch");
  file.par.reset();
  EXPECT_EQ(auditOf(file, Check::Solutions).findings.at(0).verdict, Verdict::Note);
  file.solution.reset();
  EXPECT_THAT(faultOf(file, Check::Solutions).text,
              HasSubstr("there is no `solution`; the checks go by a win"));
  EXPECT_EQ(auditOf(file, Check::Slack).findings.at(0).verdict, Verdict::NotKnown);
}

TEST(SolutionsCheck, FailsALevelWithNoWinWhicheverCheckIsAsked) {
  LevelFile file = loadRig("latch");
  file.solution = scriptOf("wait for 5");
  EXPECT_FALSE(auditOf(file, Check::Slack).passed());
}

TEST(ShortcutsCheck, FailsFalseParWithAScriptThatClearsIt) {
  const LevelFile file = loadRig("false-par");
  const Finding fault = faultOf(file, Check::Shortcuts, kQuickSteps);
  const content::RunResult run =
      runScript(world::Level(file.grid), scriptOf(printScript(fault.script.value())));
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 1);
}

TEST(ShortcutsCheck, PrintsALaterRoomsShortcutFromTheLevelsStart) {
  const LevelFile file = twoRoomsWithAFalsePar();
  Findings findings = auditOf(file, Check::Shortcuts).findings;
  ASSERT_EQ(findings.size(), 3U);
  EXPECT_NE(findings[0].verdict, Verdict::Failed);
  EXPECT_EQ(findings[1].verdict, Verdict::Failed);
  EXPECT_EQ(findings[2].room, 0);
  EXPECT_EQ(findings[2].verdict, Verdict::Failed);
  const content::RunResult run = runScript(world::Level(file.grid), findings[1].script.value());
  EXPECT_TRUE(run.cleared());
  EXPECT_EQ(run.world.casts, 1);
}

TEST(MashingCheck, FailsALowWallButNotInALevelThatTeaches) {
  LevelFile file = loadRig("shelf");
  EXPECT_TRUE(runScript(world::Level(file.grid), faultOf(file, Check::Mashing).script.value()).cleared());
  EXPECT_TRUE(audit(file, {.checks = {Check::Mashing}, .act = 1}).finish().passed());
  file.teaches = true;
  EXPECT_TRUE(auditOf(file, Check::Mashing).passed());
}

TEST(MashingCheck, JumpsSpikesAndGapsOnItsWay) {
  const LevelFile file = plantedLevel(R"(
    ##########################
    #....................#...#
    #....................#...#
    #....................#...#
    #....................A...#
    #.P...^^..........a..A.G.#
    ##########...#############)",
                                      1, R"(
    hold right until x is 76, then hold right jump until grounded
    hold right until x is 158, then hold right jump until grounded
    hold right until x is 294, then wait for 30, then press cast, then hold right until cleared)");
  EXPECT_THAT(faultOf(file, Check::Mashing).text, HasSubstr("running at the goal wins"));
}

TEST(MashingCheck, TriesLeaningOnAShutDoorAsWellAsJumpingAtIt) {
  const world::Level level(support::gridOf("....#.\naP..AG\n######"));
  for (const Masher::AtDoors atDoors : {Masher::AtDoors::Jumps, Masher::AtDoors::Leans}) {
    const Room room = Room::whole(level);
    Masher masher(level, room, atDoors);
    while (!masher.finished(200)) masher.play(false);
    const bool jumped =
        std::ranges::any_of(masher.route(), [](world::Keys keys) { return keys.has(world::Key::Jump); });
    EXPECT_EQ(jumped, atDoors == Masher::AtDoors::Jumps);
  }
}

TEST(MattersCheck, OnlyNotesAVeilThatNothingNeeds) {
  const Report veiled = auditOf(latchWith({27, 2}, Tile::Veil), Check::Matters);
  EXPECT_TRUE(veiled.passed());
  EXPECT_EQ(veiled.findings.back().verdict, Verdict::Note);
}

TEST(MattersCheck, OffersTheTryThatShowsWhatADoorIsFor) {
  LevelFile file = loadRig("sketches/toll");
  file.mustLose = {faultOf(file, Check::Matters).script.value()};
  EXPECT_TRUE(
      audit(file, {.steps = 300'000, .checks = {Check::Solutions, Check::Matters}}).finish().passed());
}

TEST(MattersCheck, JudgesTheEmbersDoorOnTheEmber) {
  LevelFile file = plantedLevel(R"(
    ################
    #..#...........#
    #*.A...a..P..G.#
    ################)",
                                0, "hold right until cleared");
  file.emberSolution = scriptOf(R"(
    hold left until x is 122, then wait for 30, then press cast
    hold left until x is 26, then hold right until cleared)");
  const Report report = auditOf(file, Check::Matters);
  ASSERT_EQ(report.findings.size(), 2U);
  EXPECT_THAT(report.findings[0].text, HasSubstr("it is proved that no keys take the ember"));
  EXPECT_THAT(report.findings[1].text, HasSubstr("a shortcut opens for the ember"));
}

TEST(WaystonesCheck, FailsOneInAPitThatTheSolutionNeverTouches) {
  const LevelFile file = plantedLevel(R"(
    ###############
    #.............#
    #....P..W...G.#
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##.############
    ##W############
    ###############)",
                                      0, "hold right until cleared");
  EXPECT_THAT(faultOf(file, Check::Waystones, 50'000).cells, testing::ElementsAre(Cell{2, 13}));
}

TEST(SlackCheck, FailsAGapOfFiveTilesAndSaysWhyAtEachEnd) {
  const LevelFile file =
      plantedLevel(R"(
    ################
    #..............#
    #..............#
    #..............#
    #..............#
    #.P..........G.#
    ######.....#####)",
                   0, "hold right until x is 104\nhold right jump until grounded\nhold right until cleared");
  const TimingWindow window = faultOf(file, Check::Slack).windows.at(0);
  EXPECT_LT(window.width(), 24);
  EXPECT_THAT(window.below.loss.value().reason, HasSubstr("fell out of the map"));
  EXPECT_THAT(window.above.loss.value().reason, HasSubstr("line 2 pressed `jump` with nothing underfoot"));
  EXPECT_THAT(printStrip(window), testing::MatchesRegex(R"(\.\.\.#*\|#*\.\.\.)"));
}

TEST(SlackCheck, AsksLessOfTheEmberButStillAsks) {
  LevelFile file = plantedLevel("#^*...P.G\n#########", 0, "hold right until cleared");
  file.emberSolution = scriptOf("hold left until x is 48, then hold right until cleared");
  const Report report = auditOf(file, Check::Slack);
  EXPECT_LT(report.findings.back().windows.at(0).width(), 24);
  EXPECT_TRUE(report.passed());

  file.emberSolution = scriptOf("hold left for 36, then hold right until cleared");
  EXPECT_TRUE(faultOf(file, Check::Slack).ember);
}

TEST(UnsteadyCheck, FailsANumberAtTheEdgeOfAWideWindowAndNamesItsLine) {
  LevelFile file = loadRig("latch");
  file.solution->lines[0].until.position = world::pixels(71);
  EXPECT_TRUE(auditOf(file, Check::Slack).passed());
  EXPECT_THAT(faultOf(file, Check::Unsteady).details, Contains(HasSubstr("mostly with line 17 high")));
}

TEST(Audit, MeasuresTheReferenceLevels) {
  const auto figuresOf = [](std::string_view rig) {
    const Report report = audit(loadRig(rig), {.checks = {Check::Slack, Check::Unsteady}}).finish();
    return std::pair(report.tightest().value(), report.steadyPercent().value());
  };
  EXPECT_THAT(figuresOf("latch"), testing::Pair("25 px", 100));
  EXPECT_THAT(figuresOf("shelf"), testing::Pair("29 steps", 100));
  EXPECT_THAT(figuresOf("tideway"), testing::Pair("26 px", 85));
}

TEST(Audit, FindsEverySketchEasyOnTheFingers) {
  for (const std::string& rig : support::rigNames()) {
    if (!rig.starts_with("sketches/") && !rig.starts_with("mechanics/")) continue;
    const Report report = audit(loadRig(rig), {.checks = {Check::Slack, Check::Unsteady}}).finish();
    EXPECT_TRUE(report.passed()) << printReport(report, Detail::Faults);
  }
}

}  // namespace
}  // namespace echoes::analysis
