#include <algorithm>
#include <iterator>
#include <set>
#include <string>

#include "base/decor_kinds.hpp"
#include "content/level/secret.hpp"
#include "content/replay/replay.hpp"
#include "content/script/script_player.hpp"
#include "game/stages.hpp"

namespace echoes::game {
namespace {

struct SecretWay {
  std::string level;
  /// Where it leaves the level's solution.
  world::Cell fork;
  /// All but the wondering: it must find nothing.
  std::string almost;
  std::string finding;
};

const std::vector<SecretWay> kSecretWays{
    {"stairway",
     {28, 10},
     "hold right until x is 470, then hold left until x is 464, then wait for 200, then press cast\n"
     "wait for 130",
     "hold left until x is 450, then wait for 90"},
    {"other-side",
     {22, 11},
     "hold right until x is 364, then wait for 200, then press cast, then wait for 30",
     "hold right until x is 392, then hold right jump until x is 456, then wait for 40\n"
     "hold left jump until x is 390, then hold left until x is 360, then press cast, then wait for 190"},
    {"double-duty",
     {17, 13},
     "hold down for 60, then hold left until x is 138, then hold jump for 12, then press cast\n"
     "wait for 440",
     "hold jump for 12, then press cast, then hold right until x is 390, then hold jump for 12\n"
     "press cast, then wait for 200"},
    {"bellows",
     {19, 29},
     "hold left until x is 300, then hold right until x is 310, then wait for 200, then press cast\n"
     "wait for 130",
     "hold left until x is 272, then wait for 90"},
    {"updraft",
     {19, 9},
     "hold left until x is 318, then wait for 200, then press cast, then wait for 130",
     "hold jump until riding, then wait for 100"},
};

/// The level's solution, as far as the player's first step on the ground in a cell.
content::Script solutionUpTo(const content::LevelFile& file, world::Cell cell) {
  const world::Level level(file.grid);
  content::ScriptPlayer player(level, *file.solution, world::makeWorld(level));
  content::Script script;
  for (world::Events events; player.advance(events);) {
    const world::Player& spirit = player.world().player;
    appendStep(script, player.world().previousKeys);
    if (spirit.state == world::State::Ground && world::cellOfFeet(spirit.feet) == cell) return script;
  }
  throw std::runtime_error("the solution of " + file.id + " does not pass the fork");
}

content::Script followedBy(content::Script script, const std::string& lines) {
  std::ranges::copy(support::scriptOf(lines).lines, std::back_inserter(script.lines));
  return script;
}

class Secrets : public InALevel {
 protected:
  ChosenLevel campaignLevel(std::string_view id) {
    const content::PackLevel* found = campaign_.find(id);
    return {.file = *found->file, .campaignIndex = static_cast<std::size_t>(found - campaign_.levels.data())};
  }
  void start(Request request) { launch(std::move(request), campaign_); }
  /// From the level's start.
  void begin(const ChosenLevel& chosen) {
    start(ToPlay{chosen, ToPlay::Start::Afresh});
    tap(Key::R);
  }
  void play(const ChosenLevel& chosen, const content::Script& script) {
    perform(script, world::Level(chosen.file.grid), world);
  }
  [[nodiscard]] bool remembers(const std::string& id) const {
    return progress().lessons.contains(std::string(kSecretLesson) + id);
  }

  static constexpr std::string_view kNews = "You found a secret.";
  content::Pack campaign_ = content::loadCampaign();
};

TEST_F(Secrets, EachIsFoundInPlayAndNotBeforeItsLastMove) {
  for (const SecretWay& way : kSecretWays) {
    const ChosenLevel chosen = campaignLevel(way.level);
    begin(chosen);
    play(chosen, followedBy(solutionUpTo(chosen.file, way.fork), way.almost));
    EXPECT_FALSE(remembers(way.level)) << way.level;
    photograph("secret-before-" + way.level);
    play(chosen, support::scriptOf(way.finding));
    EXPECT_TRUE(remembers(way.level)) << way.level;
    EXPECT_TRUE(sees(kNews)) << way.level;
    photograph("secret-found-" + way.level);
    wait(200);
    photograph("secret-after-" + way.level);
  }
}

TEST_F(Secrets, EachLevelsIsOfItsOwnKindAndNoneOfItsScriptsFindsIt) {
  std::set<base::DecorKind> kinds;
  for (const content::PackLevel& each : campaign_.levels) {
    const content::LevelFile& file = *each.file;
    if (!hasSecret(file)) continue;
    EXPECT_TRUE(kinds.insert(*secretOf(file)).second) << file.id;
    EXPECT_EQ(std::ranges::count(kSecretWays, file.id, &SecretWay::level), 1) << file.id;
    const world::Level map(file.grid);
    const auto finds = [&](const content::Script& script, world::Cell from) {
      content::SecretWatch watch(file);
      content::ScriptPlayer player(map, script, world::makeWorldAt({from}));
      for (world::Events unused; player.advance(unused);) watch.step(player.world());
      return watch.found();
    };
    EXPECT_FALSE(finds(*file.solution, map.start())) << file.id;
    EXPECT_FALSE(finds(*file.emberSolution, map.start())) << file.id;
    for (const content::Script& script : file.mustLose) EXPECT_FALSE(finds(script, map.start())) << file.id;
    for (const content::Room& room : roomsOf(file))
      EXPECT_FALSE(finds(solutionOf(file, room).value(), room.start)) << file.id;
  }
  EXPECT_EQ(kinds.size(), kSecretWays.size());
}

/// A bench at the start, which its solution finds.
constexpr std::string_view kBenchYard = R"(
map = '''
##############################
#............................#
#............................#
#............................#
#............................#
#...P......................G.#
##############################
'''
decor = [{ kind = "bench", at = [4, 5] }]
solution = '''
press cast
hold right for 8
wait for 120
hold right until cleared
'''
)";

class ABench : public Secrets {
 protected:
  ABench() {
    campaign_ = content::parsePack({{"levels/act-1/01-yard.toml", std::string(kBenchYard)}});
    yard_ = campaignLevel("yard");
  }
  void sitDown() { play(yard_, support::scriptOf("press cast, then hold right for 8")); }

  ChosenLevel yard_;
};

TEST_F(ABench, IsFoundOnceAndStaysFoundInTheSave) {
  begin(yard_);
  sitDown();
  wait(100);
  EXPECT_TRUE(sees(kNews));
  begin(yard_);
  EXPECT_TRUE(remembers("yard"));
  sitDown();
  wait(100);
  EXPECT_FALSE(sees(kNews));
}

TEST_F(ABench, IsNotRememberedOutsideTheCampaign) {
  launchFile("/desk/yard.toml", std::string(kBenchYard));
  sitDown();
  wait(100);
  EXPECT_FALSE(remembers("yard"));
}

TEST_F(ABench, IsNotFoundByADemonstration) {
  begin(yard_);
  tap(Key::H);
  wait(30);
  tap(Key::H);
  ASSERT_TRUE(sees("watch"));
  wait(250);
  EXPECT_FALSE(remembers("yard"));
}

TEST_F(ABench, IsNotFoundByAReplay) {
  const auto map = std::make_shared<const world::Level>(yard_.file.grid);
  const world::Attempt attempt =
      content::playRun(map, {.start = {map->start()}, .script = *yard_.file.solution});
  start(ToReplay{.replay = std::make_shared<const content::Replay>(replayOfAttempt(yard_.file, attempt))});
  wait(250);
  EXPECT_FALSE(remembers("yard"));
}

TEST_F(ABench, IsNotFoundByForesight) {
  begin(yard_);
  sitDown();
  const auto keyOf = [this](Action action) { return context().controls.bindings().keys.of(action).front(); };
  press(keyOf(Action::Look));
  hold(keyOf(Action::FastForward), 150);
  ASSERT_TRUE(sees("if you stand still"));
  EXPECT_FALSE(remembers("yard"));
  release(keyOf(Action::Look));
  wait(150);
  EXPECT_TRUE(remembers("yard"));
}

}  // namespace
}  // namespace echoes::game
