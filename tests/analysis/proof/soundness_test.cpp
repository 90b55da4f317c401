#include <gtest/gtest.h>

#include <span>
#include <string>
#include <vector>

#include "analysis/proof/coverage.hpp"
#include "analysis/proof/proof.hpp"
#include "content/level/campaign.hpp"
#include "support/levels.hpp"

namespace echoes::analysis::proof {
namespace {

constexpr int kRandomMapsToProve = 10;
constexpr int kStepsOnAMap = 20'000;

TEST(ProofSoundness, EveryStepOfRandomPlayLiesInTheSetForItsCasts) {
  std::vector<Sighting> all;
  for (Seed seed = 0; seed < kRandomMapsToProve; ++seed) {
    base::Rng rng(seed);
    const Level level(randomMapToProve(rng));
    const bool harmless = rng.oneIn(5);
    const std::vector<Sighting> sightings = exploreAtRandom(level, {harmless}, 3, kStepsOnAMap, rng);
    EXPECT_EQ(firstEscape(level, {.spikesKill = !harmless}, level.start(), sightings, 2), "")
        << "seed " << seed;
    all.insert(all.end(), sightings.begin(), sightings.end());
  }
  // Play that never rode or woke would pass too easily.
  const auto stepsWith = [&](auto test) { return std::ranges::count_if(all, test); };
  EXPECT_GT(stepsWith([](const Sighting& seen) { return seen.ridesChanged; }), 100);
  EXPECT_GT(stepsWith([](const Sighting& seen) { return seen.player.depth == world::kFaintDepth; }), 100);
  EXPECT_GT(stepsWith([](const Sighting& seen) { return seen.player.woken; }), 10);
  EXPECT_GT(stepsWith([](const Sighting& seen) { return seen.player.flame > 0; }), 100);
  EXPECT_GT(stepsWith([](const Sighting& seen) { return seen.player.inMist; }), 100);
}

/// The same check passes with the true model, and fails with this one.
void expectTooTight(const Model& tight, int casts, std::string_view map) {
  const Level level = support::levelOf(map);
  base::Rng rng(1);
  const std::vector<Sighting> sightings = exploreAtRandom(level, {}, casts, kStepsOnAMap, rng);
  EXPECT_EQ(firstEscape(level, {}, level.start(), sightings, casts), "");
  EXPECT_NE(firstEscape(level, tight, level.start(), sightings, casts), "");
}

constexpr std::string_view kOverhang = R"(
  .......
  .......
  .......
  .#.....
  .......
  P......
  #......)";

TEST(ProofSoundness, FailsWithNoCornerSlide) { expectTooTight({.cornerSlide = 0}, 0, kOverhang); }
TEST(ProofSoundness, FailsWithAStepLessOfGrace) {
  expectTooTight({.coyoteSteps = world::kCoyoteSteps - 1}, 0, kOverhang);
}
TEST(ProofSoundness, FailsWithASlowerRun) {
  expectTooTight({.runSpeed = world::kRunSpeed - 2}, 0, kOverhang);
}
TEST(ProofSoundness, FailsWithALowerJump) {
  expectTooTight({.jumpSpeed = world::kJumpSpeed - world::kGravity}, 0, kOverhang);
}
TEST(ProofSoundness, FailsWithAShorterFlame) {
  expectTooTight({.flameSteps = world::kFlameSteps / 2}, 0, R"(
    fP...........I.
    ###############)");
}
TEST(ProofSoundness, FailsWithAShorterRecording) {
  expectTooTight({.recordingSteps = 2}, 1, R"(
    Pa...b.AB..
    ###########)");
}
TEST(ProofSoundness, FailsWithANarrowerEcho) {
  expectTooTight({.topReach = 0}, 1, R"(
    ..:::
    ..:::
    ..:::
    ..:::
    P.:::
    #####)");
}

void expectNotRuledOut(const Level& level, const Room& room, const Script& script, const std::string& name) {
  const RunResult run = runRoom(level, room, script);
  if (!run.cleared()) return;
  const int casts = run.world.casts;
  EXPECT_FALSE(prove(level, room.withMaxCasts(casts)).finish().rulesOut(casts)) << name;
}

void expectNoSolutionRuledOut(const content::LevelFile& file) {
  const Level level(file.grid);
  Room whole = Room::whole(level);
  if (file.solution) expectNotRuledOut(level, whole, *file.solution, file.id);
  whole.ember = content::EmberRule::MustTake;
  if (file.emberSolution) expectNotRuledOut(level, whole, *file.emberSolution, file.id + " with its ember");
  const std::vector<Room> rooms = roomsOf(file);
  for (const Room& room : rooms) {
    if (const std::optional<Script> script = solutionOf(file, room); script && rooms.size() > 1)
      expectNotRuledOut(level, room, *script, file.id + ", room " + std::to_string(room.number));
  }
}

TEST(ProofSoundness, RulesOutNoSolutionOfTheCampaign) {
  const content::Pack campaign = content::loadCampaign();
  std::span levels(campaign.levels);
#ifdef __SANITIZE_ADDRESS__
  // All would take a minute, and run the same code.
  levels = levels.first(2);
#endif
  for (const content::PackLevel& level : levels) expectNoSolutionRuledOut(level.file.value());
}

TEST(ProofSoundness, RulesOutNoSolutionOfTheRigs) {
  for (const std::string& name : support::rigNames()) expectNoSolutionRuledOut(support::loadRig(name));
}

}  // namespace
}  // namespace echoes::analysis::proof
