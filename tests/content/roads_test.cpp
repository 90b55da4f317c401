#include "content/profile/roads.hpp"

#include <gtest/gtest.h>

#include "content/level/campaign.hpp"

namespace echoes::content {
namespace {

/// A walk past an ember and these tiles.
std::string walkPast(std::string_view tiles = "..") {
  return "map = '''\n.P*" + std::string(tiles) + "G\n######\n'''\n";
}

/// A player of a campaign.
class OnTheRoads : public testing::Test {
 protected:
  explicit OnTheRoads(Pack levels) : campaign(std::move(levels)) {}

  [[nodiscard]] LevelIndex at(std::string_view id) const {
    return static_cast<LevelIndex>(campaign.find(id) - campaign.levels.data());
  }
  void clear(std::string_view id, bool ember = false) {
    progress.clear({std::string(id)}, {.ember = ember});
    progress.current = id;
  }
  [[nodiscard]] bool isOpen(std::string_view id) const { return !roads.lockOf(progress, at(id)); }
  [[nodiscard]] Lock lock(std::string_view id) const { return roads.lockOf(progress, at(id)).value(); }

  const Pack campaign;
  const Roads roads{campaign};
  Progress progress;
};

class SmallRoads : public OnTheRoads {
 protected:
  SmallRoads()
      : OnTheRoads(parsePack({{"act-1/1-first.toml", walkPast()},
                              {"act-1/2-ferry.toml", walkPast()},
                              {"act-1/3-leap-of-faith.toml", walkPast()},
                              {"act-1/4-top.toml", walkPast()},
                              {"act-6/5-sand.toml", walkPast("H.")},
                              {"act-6/6-more-sand.toml", walkPast("H.")},
                              {"act-7/7-lamp.toml", walkPast(">.")},
                              {"act-7/8-lamp-and-sand.toml", walkPast("<H")},
                              {"trials/9-trial.toml", walkPast("H.")},
                              {"vigil/10-last.toml", walkPast()}})) {}
};

TEST_F(SmallRoads, ASideRoadOpensAtItsForkWhereTheWayLeadsBackToTheMap) {
  clear("first");
  EXPECT_EQ(roads.straightOn(progress, at("first")), at("ferry"));
  EXPECT_EQ(lock("sand").kind, Lock::Kind::Fork);
  EXPECT_EQ(lock("sand").level, at("ferry"));
  clear("ferry");
  EXPECT_TRUE(isOpen("sand"));
  EXPECT_EQ(roads.straightOn(progress, at("ferry")), std::nullopt);
  clear("sand");
  EXPECT_EQ(roads.straightOn(progress, at("sand")), at("more-sand"));
  clear("more-sand");
  EXPECT_EQ(roads.straightOn(progress, at("more-sand")), std::nullopt);
}

TEST_F(SmallRoads, ALevelWaitsForEachOfItsMechanicsToBeMet) {
  for (const std::string_view id : {"first", "ferry", "leap-of-faith"}) clear(id);
  EXPECT_EQ(lock("more-sand").level, at("sand"));
  clear("lamp");
  EXPECT_EQ(lock("lamp-and-sand").kind, Lock::Kind::Mechanic);
  EXPECT_EQ(lock("lamp-and-sand").level, at("sand"));
  EXPECT_EQ(roads.straightOn(progress, at("lamp")), std::nullopt);
  EXPECT_EQ(roads.continueAt(progress), at("sand"));
  progress.skip({"sand"});
  EXPECT_TRUE(isOpen("lamp-and-sand"));
}

TEST_F(SmallRoads, ContinueKeepsToTheRoadLastTakenAndThenReturnsToTheMainOne) {
  for (const std::string_view id : {"first", "ferry"}) clear(id);
  EXPECT_EQ(roads.continueAt(progress), at("leap-of-faith"));
  clear("sand");
  EXPECT_EQ(roads.continueAt(progress), at("more-sand"));
  clear("more-sand");
  EXPECT_EQ(roads.continueAt(progress), at("leap-of-faith"));
}

TEST_F(SmallRoads, ATrialTakesItsEmbersAndItsMechanics) {
  for (const std::string_view id : {"first", "ferry", "leap-of-faith", "top"}) clear(id, true);
  EXPECT_EQ(lock("trial").embers, 5);
  clear("lamp", true);
  EXPECT_EQ(lock("trial").kind, Lock::Kind::Mechanic);
  clear("sand");
  EXPECT_TRUE(isOpen("trial"));
}

TEST_F(SmallRoads, TheLastLevelTakesEverySideRoadAndNoTrial) {
  for (const std::string_view id : {"first", "ferry", "leap-of-faith", "sand", "more-sand", "lamp"})
    clear(id);
  EXPECT_EQ(lock("last").kind, Lock::Kind::SideRoads);
  clear("lamp-and-sand");
  EXPECT_TRUE(isOpen("last"));
}

class CampaignRoads : public OnTheRoads {
 protected:
  CampaignRoads() : OnTheRoads(loadCampaign()) {}
};

TEST_F(CampaignRoads, AreTheMainOneFiveSideRoadsTenTrialsAndALastLevel) {
  ASSERT_EQ(roads.all().size(), 8U);
  EXPECT_EQ(roads.main().levels.size(), 22U);
  for (const Road& road : roads.all().subspan(1, 5)) {
    EXPECT_EQ(road.kind, Road::Kind::Side);
    EXPECT_GE(road.levels.size(), 4U);
    EXPECT_LT(road.fork.value(), 22U);
  }
  EXPECT_EQ(roads.all()[6].levels.size(), 10U);
  EXPECT_EQ(roads.all()[7].levels, std::vector{campaign.levels.size() - 1});
}

TEST_F(CampaignRoads, AreAllOpenToWhoeverHasFinishedTheMainOne) {
  for (const LevelIndex level : roads.main().levels) clear(campaign.levels[level].id);
  for (const Road& road : roads.all().subspan(1, 5))
    EXPECT_TRUE(isOpen(campaign.levels[road.levels.front()].id)) << campaign.levels[road.levels.front()].id;
}

TEST_F(CampaignRoads, HaveLevelsWhoseFilesBearTheirNumbers) {
  for (int number = 1; const PackLevel& level : campaign.levels)
    EXPECT_TRUE(level.path.ends_with(std::to_string(number++) + "-" + level.id + ".toml")) << level.path;
}

TEST_F(CampaignRoads, JoinTwoNewMechanicsInSixLevelsAndAllFiveInTheLast) {
  const auto mechanicsOf = [this](LevelIndex level) {
    const auto has = [&](world::Tile tile) {
      return !campaign.levels[level].file.value().grid.cellsOf(tile).empty();
    };
    using enum world::Tile;
    return std::ranges::count(
        std::array{has(Hourglass), has(LampLeft) || has(LampRight), has(Mist), has(Hearth), has(Rift)}, true);
  };
  std::ptrdiff_t joins = 0;
  for (const Road& road : roads.all().subspan(1, 5))
    joins += std::ranges::count_if(road.levels, [&](LevelIndex level) { return mechanicsOf(level) >= 2; });
  EXPECT_GE(joins, 6);
  EXPECT_EQ(mechanicsOf(campaign.levels.size() - 1), 5);
}

}  // namespace
}  // namespace echoes::content
