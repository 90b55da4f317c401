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

  void clearLevel(std::size_t index) {
    const content::LevelFile& file = campaign.levels[index].file.value();
    SCOPED_TRACE(file.id);
    confirmUntil<ToPlay>();
    ASSERT_EQ(level().file.id, file.id);
    const world::Level rules(file.grid);
    tap(Key::Escape);
    for (const Key key : {Key::Down, Key::Down}) tap(key);
    // The restart and the solution's first keys fall in one frame, so that it plays from step 1.
    machine.tap(Key::Enter);
    perform(file.solution.value(), rules, world::makeWorld(rules));
    ASSERT_TRUE(waitUntil([&] { return !showing<ToPlay>() || level().file.id != file.id; })) << "with no key";
    EXPECT_EQ(progress().of(file.id).maps.at(0).fastest.value().steps,
              content::runScript(rules, *file.solution).steps);
    settle();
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

TEST_F(TheCampaign, IsPlayedToTheEndingWithQuitsOnTheWay) {
  for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
    if (index % 4 == 0) launch();
    ASSERT_NO_FATAL_FAILURE(clearLevel(index));
  }
  EXPECT_TRUE(showing<game::ToEnding>());
  launch();
  for (const content::PackLevel& each : campaign.levels)
    EXPECT_TRUE(progress().of(each.id).cleared()) << each.id;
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
    EXPECT_TRUE(ways.toEmber()) << each.id;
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
