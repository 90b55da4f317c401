#include <gtest/gtest.h>

#include "analysis/audit/audit.hpp"
#include "analysis/audit/checks/checks.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

/// A flat walk past so many of one tile.
content::LevelFile walkPast(int count, char tile) {
  std::string row = "P.";
  for (int index = 0; index < count; ++index) row += {tile, '.'};
  return {.id = "walk",
          .par = 0,
          .grid = support::gridOf(row + "G\n" + std::string(row.size() + 1, '#')),
          .solution = support::scriptOf("hold right for 6000")};
}

content::LevelFile walkAfterWaits(int lines) {
  content::LevelFile file = walkPast(1, '.');
  file.solution->lines.insert(file.solution->lines.begin(), lines - 1, ScriptLine::holdFor({}, 2));
  return file;
}

/// What a report that played next to nothing has left unchecked.
std::string refusalOf(const content::LevelFile& file, Checks checks = kAllChecks) {
  const Report report = audit(file, {.checks = checks}).finish();
  EXPECT_FALSE(report.passed());
  EXPECT_EQ(report.simulated, 0);
  EXPECT_EQ(report.findings.size(), 1U);
  return report.findings.at(0).text;
}

TEST(AuditLimits, TenTimesTheRoomsCostNoMoreThanTenTimesTheSteps) {
  const Checks checks = kAllChecks.without({Check::Unsteady});
  const Report few = audit(walkPast(20, 'W'), {.checks = checks}).finish();
  const Report many = audit(walkPast(kMostAuditedWaystones, 'W'), {.checks = checks}).finish();
  EXPECT_TRUE(many.passed());
  EXPECT_EQ(many.rooms, 201);
  EXPECT_GT(few.simulated, 0);
  EXPECT_LE(many.simulated, 10 * few.simulated);
}

TEST(AuditLimits, ARoomHoldsOnlyItsOwnPartOfALongSolution) {
  content::LevelFile file = walkPast(50, 'W');
  file.solution->lines.assign(20'000, ScriptLine::holdFor({world::Key::Right}, 1));
  const AuditInput input = auditInputOf(file, {}).finish();
  ASSERT_EQ(input.rooms.size(), 51U);
  EXPECT_LT(input.rooms[10].solution->lines.size(), 130U);
}

TEST(AuditLimits, TooManyWaystonesFailAtOnce) {
  EXPECT_EQ(refusalOf(walkPast(201, 'W')),
            "not checked: the level has 201 waystones, and an audit takes 200 at most");
}

TEST(AuditLimits, ScriptsThatCouldPlayForWeeksFailAtOnce) {
  content::LevelFile file = walkPast(1, '.');
  file.mustLose.assign(1000, support::scriptOf("wait for 999999999"));
  EXPECT_EQ(
      refusalOf(file),
      "not checked: the level's scripts could play for 2001 hours in all, and an audit takes 200 at most");
}

TEST(AuditLimits, TooManyPartsFailAtOnce) {
  EXPECT_EQ(refusalOf(walkPast(201, 'M'), {Check::Matters}),
            "not checked: there are 201 parts to take away, and an audit takes 200 at most");
}

TEST(AuditLimits, TooManyLinesFailTheTimingChecksAtOnce) {
  for (const Check check : {Check::Slack, Check::Unsteady}) {
    EXPECT_EQ(refusalOf(walkAfterWaits(2001), {check}),
              "not checked: the script has 2001 lines, and timing is measured for 2000 at most");
  }
  EXPECT_TRUE(audit(walkAfterWaits(2001), {.checks = {Check::Solutions}}).finish().passed());
}

Question passAfter(Effort steps) {
  for (Effort left = steps; left > 0; left -= 1'000'000) co_yield 1'000'000;
  co_return only({Check::Slack, Verdict::Passed, 2});
}

TEST(AuditLimits, AQuestionThatOutrunsItsStepsIsStoppedAndFails) {
  EXPECT_EQ(unlessTooLong(Check::Slack, 2, passAfter(kMostReplayedSteps)).finish().at(0).verdict,
            Verdict::Passed);
  Question endless = unlessTooLong(Check::Slack, 2, passAfter(100 * kMostReplayedSteps));
  EXPECT_EQ(endless.advance(SearchBudget::kEndless), kMostReplayedSteps + 1'000'000);
  EXPECT_EQ(
      endless.result(),
      only({Check::Slack, Verdict::Failed, 2,
            "not checked: the run is so long that this takes more than the limit of 100 million steps"}));
}

TEST(AuditLimits, DroppingCastsStopsLongBeforeItHasTriedThousands) {
  content::LevelFile file = walkPast(1, '.');
  for (int cast = 0; cast < 5000; ++cast) {
    file.solution->lines.insert(file.solution->lines.begin(),
                                {ScriptLine::press({world::Key::Cast}), ScriptLine::holdFor({}, 9)});
  }
  const Level level(file.grid);
  const Room room = Room::whole(level).withMaxCasts(0);
  Job<std::optional<Route>> dropping = winByDroppingACast(level, room, *file.solution);
  EXPECT_LT(dropping.advance(SearchBudget::kEndless), 1'600'000);
  EXPECT_FALSE(dropping.result());
}

}  // namespace
}  // namespace echoes::analysis
