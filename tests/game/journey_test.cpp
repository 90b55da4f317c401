#include <ranges>

#include "content/script/script_player.hpp"
#include "game/campaign_order.hpp"
#include "game/play/room_ways.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

using game::ToActCard;
using game::ToPlay;

class TheCampaign : public InALevel {
 protected:
  /// Presses confirm, as an eager player does, until the scene comes.
  template <typename To>
  void confirmUntil() {
    for (int press = 0; press < 40 && !showing<To>(); ++press) {
      tap(Key::Enter);
      settle();
    }
    ASSERT_TRUE(showing<To>());
  }

  /// Plays the open level from its start, by its solution or by that for its ember.
  void clearOpenLevel(bool withEmber = false) {
    const content::LevelFile file = level().file;
    SCOPED_TRACE(file.id);
    const content::Script& script =
        (withEmber && file.emberSolution ? file.emberSolution : file.solution).value();
    const world::Level rules(file.grid);
    tap(Key::Escape);
    for (const Key key : {Key::Down, Key::Down}) tap(key);
    // The restart and the solution's first keys fall in one frame, so that it plays from step 1.
    machine.tap(Key::Enter);
    perform(script, rules, world::makeWorld(rules));
    ASSERT_TRUE(waitUntil([&] { return !showing<ToPlay>() || level().file.id != file.id; })) << "with no key";
    EXPECT_EQ(progress().of(file.id).maps.at(0).fastest.value().steps,
              content::runScript(rules, script).steps);
    settle();
  }

  void clearLevel(std::size_t index) {
    confirmUntil<ToPlay>();
    ASSERT_EQ(level().file.id, campaign.levels[index].id);
    clearOpenLevel();
  }

  void climbToTheLantern() {
    tap(Key::Escape);
    choose("skip");
    ASSERT_TRUE(showing<ToEnding>());
  }

  /// The highest level that is open and not cleared, so that each side road is taken as it opens. The last
  /// level is left until last.
  [[nodiscard]] std::string nextOnTheMap() {
    const auto waits = [this](content::LevelIndex index) {
      return !context().roads.lockOf(progress(), index) &&
             !progress().of(campaign.levels[index].id).cleared();
    };
    const std::span roads = context().roads.all();
    for (const content::Road& road : roads.first(roads.size() - 1) | std::views::reverse) {
      if (const auto found = std::ranges::find_if(road.levels, waits); found != road.levels.end())
        return campaign.levels[*found].id;
    }
    return campaign.levels.back().id;
  }

  const content::Pack campaign = content::loadCampaign();
};

TEST_F(TheCampaign, ActOneIsPlayedFromTheTitleToItsEnd) {
  launch();
  confirmUntil<ToActCard>();
  std::size_t index = 0;
  for (; campaign.levels.at(index).act == 0; ++index) ASSERT_NO_FATAL_FAILURE(clearLevel(index));
  EXPECT_EQ(index, 5U);
  ASSERT_TRUE(showing<ToActCard>());
  EXPECT_EQ(showing<ToActCard>()->campaignIndex, index);
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheCampaign, IsPlayedToTheLanternByConfirmAloneWithQuitsOnTheWay) {
  const std::vector<content::LevelIndex> road = content::Roads(campaign).main().levels;
  for (const content::LevelIndex index : road) {
    if (index % 4 == 0) launch();
    ASSERT_NO_FATAL_FAILURE(clearLevel(index));
  }
  EXPECT_TRUE(showing<ToLastClimb>());
  launch();
  EXPECT_EQ(totalsOf(context(), Scope::Whole).cleared, 22);
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheCampaign, IsPlayedFromANewSaveThroughEveryLevelByWayOfTheMap) {
  launch();
  confirmUntil<ToPlay>();
  std::vector<std::string> fromTheMap;
  std::size_t clears = 0;
  for (int scene = 0; !progress().lessons.contains(kLastEndingSeen); ++scene) {
    ASSERT_LT(scene, 200);
    if (showing<ToPlay>()) {
      clearOpenLevel(true);
      ++clears;
    } else if (showing<ToMap>()) {
      fromTheMap.push_back(nextOnTheMap());
      choose("level." + fromTheMap.back());
      confirmUntil<ToPlay>();
      ASSERT_EQ(level().file.id, fromTheMap.back());
    } else if (showing<ToLastClimb>()) {
      climbToTheLantern();
      confirmUntil<ToMap>();
    } else {
      confirmUntil<ToPlay>();
    }
    ASSERT_FALSE(HasFatalFailure());
  }
  confirmUntil<ToMap>();
  EXPECT_EQ(clears, campaign.levels.size());
  // Five side roads, the way on from four forks, ten trials and the last level.
  EXPECT_EQ(fromTheMap.size(), 20U);
  launch();
  const Totals totals = totalsOf(context(), Scope::Whole);
  EXPECT_GE(totals.cleared, 53);
  EXPECT_EQ(totals.cleared, totals.levels);
  EXPECT_TRUE(totals.everyEmber());
  EXPECT_TRUE(progress().lessons.contains(kEmberEndingSeen));
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheCampaign, OpensItsSideRoadsAndGivesTheCrownToASaveOfRelease1) {
  std::string save = "format = 1\ncurrent = \"the-great-lantern\"\n";
  for (const content::PackLevel& each : std::span(campaign.levels).first(22))
    save += "[level." + each.id + "]\ncleared = true\nember = true\n";
  files.put("/home/save.toml", save + "[end]\n");
  launch(ToMap{});
  for (const content::Road& road : context().roads.all().subspan(1, 5))
    EXPECT_FALSE(context().roads.lockOf(progress(), road.levels.front()));
  EXPECT_TRUE(hasEveryEmber(context()));
  confirmUntil<ToLastClimb>();
  climbToTheLantern();
  EXPECT_TRUE(progress().lessons.contains(kEmberEndingSeen));
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheCampaign, EveryRoomAndEmberCanBeShown) {
  launch();
  for (const content::PackLevel& each : campaign.levels) {
    const content::LevelFile& file = each.file.value();
    const world::Level rules(file.grid);
    game::RoomWays ways(file, rules);
    std::vector<world::Cell> starts = file.grid.cellsOf(world::Tile::Waystone);
    starts.push_back(rules.start());
    for (const world::Cell start : starts) {
      EXPECT_TRUE(ways.through(start)) << each.id << ", column " << start.column;
    }
    EXPECT_EQ(ways.toEmber().has_value(), !file.grid.cellsOf(world::Tile::Ember).empty()) << each.id;
  }
}

TEST_F(TheCampaign, ASkippedLevelLeadsOnAndIsNotCalledCleared) {
  launch(ToPlay{game::campaignLevel(campaign, 0)});
  pause();
  choose("hints");
  photograph("hints");
  choose("skip");
  choose("skip-it");
  ASSERT_TRUE(showing<ToPlay>());
  EXPECT_EQ(level().campaignIndex, 1U);
  EXPECT_TRUE(progress().of(campaign.levels[0].id).skipped);
  EXPECT_FALSE(progress().of(campaign.levels[0].id).cleared());
}

}  // namespace
}  // namespace echoes::game
