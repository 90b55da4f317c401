#include <gmock/gmock.h>

#include "storage/running_copy.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

using world::Key;

class ALevelsRecords : public testing::Test {
 protected:
  static constexpr std::string_view kWay = "/home/levels/1-way.toml";
  static constexpr std::string_view kOther = "/home/levels/pack/2-path.toml";

  /// Each is in a new run of the game.
  LevelRecords at(const Path& path) {
    game.emplace(files, "/home");
    return game->recordsOf(path);
  }
  content::Record clear(const Path& path, const Hall& hall, world::Steps wait, int casts = 0) {
    files.put(path, hall.text());
    return RunningCopy::clear(at(path), hall, wait, casts);
  }
  void move(const Path& from, const Path& to) {
    files.makeFolders(to.parent_path());
    files.rename(from, to);
  }
  /// The steps of each file in `replays/`.
  std::vector<world::Steps> replayFiles() {
    std::vector<world::Steps> steps;
    for (const Path& file : game->progress.replays().list())
      steps.push_back(game->progress.replays().read(file).value.value().steps);
    return steps;
  }

  testing_support::FakeFiles files;
  std::optional<RunningCopy> game;
};

TEST_F(ALevelsRecords, KeepTheFirstTheFastestAndTheFewestCasts) {
  const content::Record first = clear(kWay, {}, 500);
  const content::Record fastest = clear(kWay, {}, 200, 1);
  const content::Record fewest = clear(kWay, {}, 300);
  EXPECT_THAT(replayFiles(), testing::ElementsAre(fastest.steps, fewest.steps, first.steps));
  EXPECT_EQ(at(kWay).standing().fastest, fastest);
  EXPECT_EQ(at(kWay).standing().fewestCasts, fewest);
}

TEST_F(ALevelsRecords, StandThroughAnAddedTorchAndASlowerClear) {
  const content::Record best = clear(kWay, {}, 10);
  const world::Steps lit = RunningCopy::light(at(kWay), {}, 40);
  const Hall torch{.torch = true};
  files.put(kWay, torch.text());
  at(kWay).open();
  EXPECT_EQ(at(kWay).standing().resume.value().clock, lit);
  EXPECT_EQ(at(kWay).replay(StoredReplay::Fastest).value().replay.grid, torch.file().grid);

  clear(kWay, torch, 400);
  const Standing standing = at(kWay).standing();
  EXPECT_EQ(standing.fastest, best);
  EXPECT_FALSE(standing.resume);
  EXPECT_THAT(replayFiles(), testing::ElementsAre(best.steps, best.steps, best.steps));
}

TEST_F(ALevelsRecords, WhoseKeysNoLongerWorkAreThoseOfAnEarlierMapAndReturnWithIt) {
  const content::Record best = clear(kWay, {}, 10);
  const Hall turned{.side = Key::Left};
  files.put(kWay, turned.text());
  EXPECT_FALSE(at(kWay).standing().cleared);
  EXPECT_EQ(at(kWay).standing().earlierBest, best);
  EXPECT_FALSE(at(kWay).replay(StoredReplay::Fastest));
  EXPECT_EQ(at(kWay).earlierReplay().value().replay.steps, best.steps);

  const content::Record slow = clear(kWay, turned, 400);
  EXPECT_EQ(at(kWay).standing().fastest, slow);
  files.put(kWay, Hall{}.text());
  EXPECT_EQ(at(kWay).standing().fastest, best);
  clear(kWay, {}, 300);
  EXPECT_THAT(replayFiles(), testing::ElementsAre(best.steps, best.steps, best.steps));
  files.put(kWay, turned.text());
  EXPECT_EQ(at(kWay).replay(StoredReplay::First).value().replay.steps, slow.steps);
}

TEST_F(ALevelsRecords, FollowARenameAndDoNotPassToTheLevelThatTakesItsName) {
  for (const auto& [from, to] : {std::pair<Path, Path>{kWay, kOther}, {"/desk/a.toml", "/desk/b.toml"}}) {
    const Hall hall{.number = to == kOther ? 1 : 2};
    const content::Record best = clear(from, hall, 10);
    move(from, to);
    files.put(from, Hall{.number = hall.number + 10}.text());
    const Standing newcomer = at(from).standing();
    EXPECT_FALSE(newcomer.cleared || newcomer.earlierBest) << from;
    EXPECT_EQ(at(to).standing().fastest, best) << to;
    EXPECT_EQ(at(to).replay(StoredReplay::First).value().replay.steps, best.steps);
  }
}

TEST_F(ALevelsRecords, FollowTwoLevelsThatSwapNames) {
  const content::Record one = clear(kWay, {.number = 1}, 10);
  const content::Record two = clear(kOther, {.number = 2}, 99);
  move(kWay, "/aside");
  move(kOther, kWay);
  move("/aside", kOther);
  EXPECT_EQ(at(kWay).standing().fastest, two);
  EXPECT_EQ(at(kOther).standing().fastest, one);
}

TEST_F(ALevelsRecords, AreFoundByTheirMapAfterItHasBeenOutOfSight) {
  const content::Record best = clear(kWay, {}, 10);
  move(kWay, "/far/away.toml");
  clear(kWay, {.number = 1, .side = Key::Left}, 50);
  EXPECT_EQ(at("/far/away.toml").standing().fastest, best);
}

TEST_F(ALevelsRecords, StayWithTheOriginalOfACopy) {
  for (const Hall& hall : {Hall{.number = 1}, Hall{.number = 2, .identity = "abc"}}) {
    const content::Record best = clear(kWay, hall, 10);
    files.put(kOther, hall.text());
    EXPECT_FALSE(at(kOther).standing().cleared);
    EXPECT_EQ(at(kWay).standing().fastest, best);
    files.remove(kOther);
  }
}

TEST_F(ALevelsRecords, FollowAnIdentityThroughARenameAndAnEditAtOnce) {
  const content::Record best = clear(kWay, {.identity = "abc"}, 10);
  files.put(kOther, Hall{.torch = true, .identity = "abc"}.text());
  files.put(kWay, Hall{.torch = true, .identity = "xyz"}.text());
  EXPECT_FALSE(at(kWay).standing().cleared);
  EXPECT_EQ(at(kOther).standing().fastest, best);
}

TEST_F(ALevelsRecords, OfASharedLevelFollowItOnceItIsKept) {
  game.emplace(files, "/home");
  const content::Record best = RunningCopy::clear(game->recordsOf(Hall{}.file(), {}), {}, 10);
  files.put(kWay, Hall{}.text());
  EXPECT_EQ(at(kWay).standing().fastest, best);
  EXPECT_EQ(game->recordsOf(Hall{}.file(), {}).standing().fastest, best);
}

TEST_F(ALevelsRecords, AndReplaysWorkUnderAFileNameThatIsNotUtf8) {
  const Path latin1 = "/home/levels/caf\xE9.toml";
  files.put(latin1, Hall{}.text());
  const content::LevelFile file = support::valueOf(content::parseLevel(Hall{}.text(), utf8Of(latin1)));
  const content::Replay replay = replayOfAttempt(file, Hall{}.walk(5, 0, world::EventKind::Clear));
  at(latin1).clear(clearOf(replay).value(), replay);
  EXPECT_EQ(at(latin1).replay(StoredReplay::First).value().replay.levelName, "café");
}

TEST_F(ALevelsRecords, OfTheCampaignStayClearedThroughAnyRelease) {
  game.emplace(files, "/home");
  const auto recordsOn = [&](const Hall& hall) {
    return LevelRecords(game->progress, {"wake", {content::mapHashOf(hall.file().grid)}}, hall.file().grid);
  };
  const content::Record best = RunningCopy::clear(recordsOn({}), {}, 10);
  const Standing standing = recordsOn({.side = Key::Left}).standing();
  EXPECT_TRUE(standing.cleared);
  EXPECT_FALSE(standing.fastest);
  EXPECT_EQ(standing.earlierBest, best);
  EXPECT_TRUE(files.has("/home/replays/wake.fastest.toml"));
}

}  // namespace
}  // namespace echoes::storage
