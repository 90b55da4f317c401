// Two players make, rename, clear and erase at random, under the same few names, and then one restores the
// other's backup.
#include <gmock/gmock.h>

#include <random>

#include "storage/backups.hpp"
#include "support/fake_files.hpp"

namespace echoes::storage {
namespace {

/// A player, and the best time on each of their halls as they would remember it.
struct RandomPlayer {
  RandomPlayer(FileSystem& disk, Path folder) : files(disk), home(std::move(folder)), game(disk, home) {}

  void act(std::mt19937& random) {
    const auto below = [&](unsigned count) { return static_cast<int>(random() % count); };
    const Path path = home / "levels" / std::array{"a.toml", "a-2.toml", "b.toml"}.at(below(3));
    const auto there = halls.find(path);
    const int choice = below(10);
    if (there == halls.end()) {
      // Two of the halls are versions of one level, which has an identity.
      const int number = below(6);
      const Hall hall{number, world::Key::Right, false, number < 2 ? "one" : ""};
      if (std::ranges::any_of(halls, [&](const auto& other) { return other.second.number == number; }))
        return;
      files.makeFolders(path.parent_path());
      writeAtomically(files, path, hall.text());
      halls[path] = hall;
    } else if (choice < 7) {
      const content::Record record = RunningCopy::clear(game.recordsOf(path), there->second, 1 + below(60));
      world::Steps& time = best.try_emplace(there->second.number, record.steps).first->second;
      time = std::min(time, record.steps);
    } else if (choice < 9) {
      const Path renamed = home / "levels" / ("renamed-" + std::to_string(there->second.number) + ".toml");
      files.rename(path, renamed);
      halls[renamed] = there->second;
      halls.erase(path);
      static_cast<void>(game.recordsOf(renamed));
    } else {
      game.progress.erase();
    }
  }

  FileSystem& files;
  Path home;
  RunningCopy game;
  std::map<Path, Hall> halls;
  /// By the hall's number, erased or not.
  std::map<int, world::Steps> best;
};

/// Each hall of either is here once, with the better time and its replay.
void expectAllOfBoth(RandomPlayer& us, const RandomPlayer& them) {
  us.game.progress.restore();
  std::map<std::string, Path> paths;
  for (const auto& [name, text] : filesIn(us.files, us.home / "levels"))
    EXPECT_TRUE(paths.emplace(text, us.home / "levels" / name).second) << name << " is here twice";
  for (const auto& [path, hall] : us.halls) EXPECT_EQ(paths[hall.text()], path);
  for (const RandomPlayer* player : {&std::as_const(us), &them}) {
    for (const auto& [path, hall] : player->halls) {
      std::optional<world::Steps> best;
      for (const auto& times : {us.best, them.best}) {
        if (times.contains(hall.number)) best = std::min(best.value_or(INT_MAX), times.at(hall.number));
      }
      const LevelRecords records = us.game.recordsOf(paths.at(hall.text()));
      const std::optional<content::Record> fastest = records.standing().fastest;
      ASSERT_EQ(fastest ? std::optional(fastest->steps) : std::nullopt, best) << path;
      if (!best) continue;
      EXPECT_EQ(records.replay(StoredReplay::Fastest).value().replay.steps, *best) << path;
    }
  }
}

TEST(RestoringAtRandom, LosesNothingOfEitherThoughItIsCutOffAndChangesNothingTheSecondTime) {
  for (unsigned seed = 1; seed <= 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    testing_support::FakeFiles files;
    RandomPlayer us(files, "/here");
    RandomPlayer them(files, "/there");
    for (int turn = 0; turn < 24; ++turn) (random() % 2 == 0 ? us : them).act(random);
    const std::string zip = backUp(them.game);

    if (seed % 2 == 0) {
      RunningCopy killed(files, us.home);
      files.powerCutAtCall = files.calls + static_cast<int>(random() % 200);
      try {
        restore(killed, zip);
      } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): the next restore finishes it
      }
      files.mend();
      us.game.settle();
    }
    restore(us.game, zip);
    const auto once = filesIn(files, us.home);
    EXPECT_FALSE(restore(us.game, zip).any());
    EXPECT_FALSE(restore(us.game, backUp(us.game)).any());
    EXPECT_EQ(filesIn(files, us.home), once);
    expectAllOfBoth(us, them);
  }
}

}  // namespace
}  // namespace echoes::storage
