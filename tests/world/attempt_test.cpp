#include "world/attempt.hpp"

#include <gtest/gtest.h>

#include <random>

#include "content/replay/replay.hpp"
#include "support/levels.hpp"

namespace echoes::world {
namespace {

using world::Key;

/// Spikes, crumble stone, a waystone, a door and an ember, and no way to the goal.
content::LevelFile playground() {
  return {.id = "yard", .name = "Yard", .grid = support::gridOf(R"(
    ..........*.....#..
    ....M...........#..
    ^..a..P..W..A..^#.G
    #######%###%%######
  )")};
}

Attempt attemptAtPlayground() { return Attempt(std::make_shared<const world::Level>(playground().grid)); }

/// Returns the hash after each step, from step 0.
std::vector<std::uint64_t> playAtRandom(Attempt& attempt, std::mt19937& rng, int steps) {
  std::vector<std::uint64_t> hashes{hashOf(attempt.world())};
  world::Keys keys;
  for (int step = 0; step < steps; ++step) {
    if (attempt.dead() || rng() % 500 == 0) attempt.respawn();
    if (rng() % 12 == 0) keys = world::Keys::fromBits(rng() % 32);
    attempt.step(keys);
    hashes.push_back(hashOf(attempt.world()));
  }
  return hashes;
}

TEST(Attempt, RewindingToAnyStepAndPlayingTheSameKeysGivesTheSameHash) {
  std::mt19937 rng(1);
  Attempt attempt = attemptAtPlayground();
  const std::vector<std::uint64_t> hashes = playAtRandom(attempt, rng, 1900);
  const std::vector<RecordedStep> inputs(attempt.inputs().begin(), attempt.inputs().end());
  ASSERT_GT(attempt.respawns(), 3);
  for (int step = 0; step <= 1900; ++step) {
    attempt.rewindTo(step);
    ASSERT_EQ(hashOf(attempt.world()), hashes[step]) << step;
    for (const RecordedStep input : std::span(inputs).subspan(step)) {
      if (input.afterRespawn) attempt.respawn();
      attempt.step(input.keys);
    }
    ASSERT_EQ(hashOf(attempt.world()), hashes.back()) << step;
  }
}

TEST(Attempt, ItsReplayVerifiesAfterAnyRewindsAndRespawns) {
  std::mt19937 rng(2);
  Attempt attempt = attemptAtPlayground();
  for (int round = 0; round < 30; ++round) {
    playAtRandom(attempt, rng, 500);
    attempt.rewindBy(static_cast<int>(rng() % 700));
    if (round % 3 == 0) attempt.respawn();
    const content::Replay replay = content::replayOfAttempt(playground(), attempt, 70);
    ASSERT_EQ(support::valueOf(content::parseReplay(printReplay(replay))), replay);
    ASSERT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
  }
}

TEST(Attempt, OneResumedAtAWaystoneKeepsItsCountsInItsReplay) {
  const content::LevelFile file = playground();
  Attempt attempt(std::make_shared<const world::Level>(file.grid), {{9, 2}, 3, true}, {true}, 500);
  attempt.step({Key::Cast});
  const content::Replay replay =
      support::valueOf(content::parseReplay(printReplay(content::replayOfAttempt(file, attempt))));
  EXPECT_EQ(replay.room, 2);
  EXPECT_EQ(runReplay(replay).world, attempt.world());
  EXPECT_EQ(attempt.world().clock, 501);
  EXPECT_EQ(attempt.world().casts, 4);
}

TEST(Attempt, OneOfOverTwoHoursIsReplayedWhole) {
  const content::LevelFile file{.grid = support::gridOf("P.W..G\n######")};
  Attempt attempt(std::make_shared<const world::Level>(file.grid));
  attempt.step({Key::Cast});
  while (!attempt.step({Key::Right}).has(world::EventKind::Waystone)) {
  }
  while (attempt.steps() < content::kMaxScriptSteps) attempt.step({});
  while (!attempt.cleared()) attempt.step({Key::Right});
  const content::Replay replay =
      support::valueOf(content::parseReplay(printReplay(content::replayOfAttempt(file, attempt))));
  EXPECT_EQ(replay.steps, attempt.steps());
  EXPECT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
  EXPECT_EQ(runReplay(replay).world.casts, 1);
}

TEST(Attempt, KeepsEachSwitchOfHarmlessSpikesForRewindAndItsReplay) {
  const content::LevelFile file{.grid = support::gridOf("P.^...G\n#######")};
  Attempt attempt(std::make_shared<const world::Level>(file.grid));
  attempt.step({});
  attempt.setSettings({.harmlessSpikes = true});
  while (attempt.world().player.feet.x < 4 * world::kTileSize) attempt.step({Key::Right});
  const world::World past = attempt.world();
  attempt.setSettings({});
  while (!attempt.cleared()) attempt.step({Key::Right});
  EXPECT_EQ(attempt.worldAt(past.clock), past);
  const content::Replay replay =
      support::valueOf(content::parseReplay(printReplay(content::replayOfAttempt(file, attempt))));
  EXPECT_EQ(replay.run.spikeSwitches, (std::vector{1, past.clock}));
  EXPECT_EQ(mismatchOf(replay, runReplay(replay)), std::nullopt);
  EXPECT_TRUE(clearOf(replay).value().record.assists.harmlessSpikes);
}

TEST(Attempt, TimeStandsStillForTheDeadAndRewindBringsThemBack) {
  Attempt attempt(std::make_shared<const world::Level>(support::gridOf("P^G\n###")));
  while (!attempt.dead()) attempt.step({Key::Right});
  const world::Steps steps = attempt.steps();
  EXPECT_TRUE(attempt.step({Key::Right}).empty());
  EXPECT_EQ(attempt.steps(), steps);
  attempt.rewindBy(1);
  EXPECT_FALSE(attempt.dead());
  attempt.rewindBy(1000);
  EXPECT_EQ(attempt.world(), attempt.origin());
}

TEST(Attempt, AnHourTakesUnderThreeMegabytes) {
  Attempt attempt = attemptAtPlayground();
  for (int step = 0; step < 60 * 60 * world::kStepsPerSecond; ++step) attempt.step({});
  EXPECT_EQ(attempt.steps(), 216'000);
  EXPECT_LT(attempt.historyBytes(), 3'000'000U);
}

}  // namespace
}  // namespace echoes::world
