#include "analysis/proof/proof.hpp"

#include <gtest/gtest.h>

#include <string>

#include "analysis/bench/bench.hpp"
#include "analysis/proof/model.hpp"
#include "content/level/campaign.hpp"
#include "support/levels.hpp"

namespace echoes::analysis {
namespace {

using world::Cell;

Proof proofOfMap(std::string_view map, content::EmberRule ember = content::EmberRule::Either,
                 world::RuleSettings settings = {}) {
  const Level level = support::levelOf(map);
  Room room = Room::whole(level);
  room.ember = ember;
  return prove(level, room, settings).finish();
}

/// The goal is on top of it.
std::string mapWithWallOf(int tiles) {
  std::string map = "......\n......\n.....G\n";
  for (int row = 1; row < tiles; ++row) map += "....##\n";
  return map + "P...##\n######\n";
}

int leastCastsOfRoom(std::string_view id, int number) {
  static const content::Pack kCampaign = content::loadCampaign();
  const content::LevelFile& file = kCampaign.find(id)->file.value();
  const Level level(file.grid);
  return prove(level, roomsOf(file).at(number - 1)).finish().leastCasts;
}

TEST(Proof, EveryRoomOfTheCampaignAndTheMechanicsThatTakesACastNeedsOne) {
  std::vector<content::LevelFile> files = benchLevelsMatching("/mechanics/");
  const content::Pack campaign = content::loadCampaign();
  for (const content::PackLevel& level : campaign.levels) files.push_back(level.file.value());
  for (const content::LevelFile& file : files) {
    const Level level(file.grid);
    // The proof does not time a flame, so to it a wall of ice that can be melted is a ladder.
    const bool provable = file.id != "icefall";
    for (const Room& room : roomsOf(file)) {
      EXPECT_EQ(prove(level, room.withMaxCasts(0)).finish().rulesOut(0), provable && room.par.value() > 0)
          << file.id << ", room " << room.number;
    }
  }
}

TEST(Proof, AWallTakesACastForEachStepUntilEchoesAreTooFaint) {
  EXPECT_EQ(proofOfMap(mapWithWallOf(2)).leastCasts, 0);
  EXPECT_EQ(proofOfMap(mapWithWallOf(3)).leastCasts, 1);
  EXPECT_EQ(proofOfMap(mapWithWallOf(7)).leastCasts, 2);
  EXPECT_FALSE(proofOfMap(mapWithWallOf(9)).unwinnable);
  const Proof tooHigh = proofOfMap(mapWithWallOf(11));
  EXPECT_TRUE(tooHigh.unwinnable);
  EXPECT_EQ(tooHigh.nearest, (Cell{3, 13}));
}

TEST(Proof, EachDoorBehindADoorTakesACast) {
  EXPECT_EQ(proofOfMap("Pa..A..b..B..c..C.G\n###################").leastCasts, 3);
}

TEST(Proof, APlateBehindItsOwnDoorOpensNothing) { EXPECT_TRUE(proofOfMap("P..Aa.G\n#######").unwinnable); }

TEST(Proof, OneEchoIsPlainOrReflectedButNotBoth) { EXPECT_EQ(leastCastsOfRoom("twins", 1), 2); }

TEST(Proof, OneEchoPressesPlatesOnlyInAnOrderThatThreeSecondsAllow) {
  EXPECT_EQ(leastCastsOfRoom("two-minds", 1), 2);
}

TEST(Proof, ADoorBesideItsPlateNeedsNoEcho) {
  EXPECT_EQ(proofOfMap("P.aAAAA.G\n#########").leastCasts, 0);
  EXPECT_EQ(proofOfMap("P.aAA.A.G\n#########").leastCasts, 1);
}

TEST(Proof, AWaystoneLitWithTheHeadCanBeRespawnedOn) {
  const auto shelfWith = [](char tile) {
    return std::string("......\n") + tile + "....G\n=#####\n......\n..P...\n######";
  };
  EXPECT_EQ(proofOfMap(shelfWith('W')).leastCasts, 0);
  EXPECT_EQ(proofOfMap(shelfWith('.')).leastCasts, 1);
}

TEST(Proof, HarmlessSpikesAreAFloor) {
  constexpr std::string_view kMap = "P.^^^.G\n#######";
  EXPECT_GT(proofOfMap(kMap).leastCasts, 0);
  EXPECT_EQ(proofOfMap(kMap, content::EmberRule::Either, {.harmlessSpikes = true}).leastCasts, 0);
}

TEST(Proof, NoStepIsMadeInMist) {
  EXPECT_TRUE(proofOfMap(R"(
    :::::G
    ::::##
    ::::##
    ::::##
    ::::##
    ::::##
    P:::##
    ######)")
                  .rulesOut(kMostProvedCasts));
}

TEST(Proof, ASealedEmberIsOutOfReachUnlessAReflectionTakesIt) {
  const Proof sealed = proofOfMap("G.P...#.*\n#########", content::EmberRule::MustTake);
  EXPECT_TRUE(sealed.unwinnable);
  EXPECT_TRUE(sealed.emberOutOfReach);
  EXPECT_EQ(sealed.nearest, (Cell{5, 0}));
  const Proof reflected = proofOfMap("G.P..M#.*\n#########", content::EmberRule::MustTake);
  EXPECT_EQ(reflected.leastCasts, 1);
  EXPECT_FALSE(reflected.unwinnable);
}

TEST(Proof, AMapWithATileThatItDoesNotUnderstandIsLeftAlone) {
  proof::Model model;
  std::erase(model.tiles, world::Tile::Rift);
  EXPECT_TRUE(model.understands(support::gridOf("P.#.G\n#####")));
  EXPECT_FALSE(model.understands(support::gridOf("PO#.G\n#####")));
}

TEST(Proof, NothingIsClaimedOfTheLargestMapOrOfOlderRules) {
  const Level largest(crumblingMap());
  EXPECT_EQ(prove(largest, Room::whole(largest)).finish(), Proof{});
  EXPECT_EQ(proofOfMap("P#G\n###", content::EmberRule::Either, {.version = world::RulesVersion::One}),
            Proof{});
}

TEST(Proof, PausesOftenAndKeepsWhatItHasAtItsLimit) {
  const Level level = support::levelOf(mapWithWallOf(11));
  const Proof whole = prove(level, Room::whole(level)).finish();
  Job<Proof> job = prove(level, Room::whole(level), {}, whole.effort / 2);
  while (!job.done()) EXPECT_LT(job.advance(1), 10'000);
  EXPECT_FALSE(job.result().unwinnable);
  EXPECT_GT(job.result().leastCasts, 0);
  EXPECT_LT(job.result().effort, whole.effort / 2 + 10'000);
}

}  // namespace
}  // namespace echoes::analysis
