#include "game/story/last_climb.hpp"

#include <random>

#include "game/climber.hpp"
#include "game/menus.hpp"
#include "gfx/cutscenes/homecoming.hpp"
#include "support/handhelds.hpp"

namespace echoes::game {
namespace {

constexpr int kClimbPatience = 180 * world::kStepsPerSecond;

/// False if the lantern is still cold after three minutes.
bool finishClimb(LastClimb& climb, std::span<const FirstClear> clears) {
  Climber climber;
  for (int step = 0; step < kClimbPatience && climb.aim() != ClimbAim::Done; ++step)
    climb.step(climber.keysFor(climb.state().world.player), clears);
  return climb.aim() == ClimbAim::Done;
}

/// Paths that no level could give: of any length, at any speed, and far off the map.
std::vector<FirstClear> wildClears(std::mt19937& random) {
  const auto within = [&](int reach) { return static_cast<int>(random() % (2 * reach + 1)) - reach; };
  std::vector<FirstClear> clears(random() % 30);
  for (FirstClear& clear : clears) {
    const int speed = 1 << random() % 10;
    world::Point feet;
    for (int left = std::abs(within(world::kRecordingSteps)); left > 0; --left) {
      clear.path.insert(
          clear.path.begin(),
          world::Pose(feet, world::Facing::Left, world::State::Air, 0).withCut(within(20) == 0));
      feet = {feet.x + within(speed), feet.y + within(speed) + speed / 2};
    }
  }
  return clears;
}

TEST(TheLastClimbsRules, LetNoKeysAndNoReplaysKillOrTrapThePlayer) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const std::vector<FirstClear> clears = wildClears(random);
    LastClimb climb;
    Climber climber;
    // Each seed gets further before it lets go of its senses.
    for (unsigned step = 0; step < seed * 160; ++step)
      climb.step(climber.keysFor(climb.state().world.player), clears);
    world::Keys keys;
    for (int step = 0; step < 1200; ++step) {
      if (random() % 14 == 0) keys = world::Keys::fromBits(random() % 32);
      if (random() % 500 == 0) climb.retry();
      climb.step(keys, clears);
      ASSERT_FALSE(climb.state().world.over());
    }
    const bool finished = finishClimb(climb, clears);
    const gfx::Pixel feet = gfx::pixelOf(climb.state().world.player.feet);
    EXPECT_TRUE(finished) << "at " << feet.x << ", " << feet.y;
  }
}

TEST(TheLastClimbsRules, NeedTheEchoesAndThePlayersOwnCast) {
  LastClimb climb;
  Climber climber;
  const auto play = [&](int steps, world::Keys without) {
    for (; steps > 0; --steps) climb.step(climber.keysFor(climb.state().world.player).without(without), {});
  };
  play(1000, {world::Key::Cast});
  EXPECT_EQ(climb.flight(), 0);
  for (int step = 0; step < kClimbPatience && climb.aim() != ClimbAim::Light; ++step) play(1, {});
  play(300, {world::Key::Cast});
  EXPECT_EQ(climb.aim(), ClimbAim::Light);
  climb.step({world::Key::Cast}, {});
  EXPECT_EQ(climb.aim(), ClimbAim::Done);
}

TEST(TheLastClimbsRules, CarryAPlayerWhoFallsBackToWhereTheyStood) {
  LastClimb climb;
  Climber climber;
  const world::Player& player = climb.state().world.player;
  const gfx::Pixel fourth = climb::kStations[3].top;
  const auto isOnFourth = [&] { return player.riding() && gfx::pixelOf(player.feet).y == fourth.y; };
  for (int step = 0; step < 2000 && (!isOnFourth() || climb.state().echoes[3].rested <= 0); ++step)
    climb.step(climber.keysFor(player), {});
  for (int step = 0; step < 30; ++step) climb.step({world::Key::Down}, {});
  EXPECT_GE(climb.state().catcher.age, 0);
  for (int step = 0; step < 90; ++step) climb.step({}, {});
  EXPECT_EQ(gfx::pixelOf(player.feet), fourth);
}

class TheLastClimb : public InTheMenus {
 protected:
  /// Through the real scene, until the ending. `hold` presses or lets go of a key of the rules.
  void climbBy(const std::function<void(Action, bool)>& hold, const std::string& photographs = "") {
    Climber climber;
    world::Keys down;
    for (int step = 0; step < kClimbPatience && showing<ToLastClimb>(); ++step) {
      const world::Keys keys = climber.keysFor(world.player);
      for (const world::Key key : world::kAllKeys) {
        if (keys.has(key) != down.has(key)) hold(static_cast<Action>(key), keys.has(key));
      }
      down = keys;
      wait();
      ASSERT_FALSE(game().sceneStack().changing()) << "no curtain comes between the climb and the ending";
      if (!photographs.empty() && step % 120 == 0) photograph(photographs + std::to_string(10000 + step));
    }
    ASSERT_TRUE(showing<ToEnding>());
    EXPECT_TRUE(lit());
  }

  void climbByKeys(const std::string& photographs = "") {
    climbBy(
        [this](Action action, bool down) {
          machine.events.emplace_back(
              platform::KeyEvent{context().controls.bindings().keys.of(action).front(), down});
        },
        photographs);
  }

  [[nodiscard]] bool lit() const { return progress().lessons.contains(kLanternLit); }

  /// Puts a first clear in the save that this script made.
  void haveFirstCleared(std::size_t index, std::string_view script) {
    content::LevelFile level = campaign.levels.at(index).file.value();
    haveCleared(index);
    level.solution = support::valueOf(content::parseScript(script));
    files.put("/home/replays/" + level.id + ".first.toml", printReplay(replayOf(level)));
  }

  /// `calls` counts how often it had to work.
  std::vector<FirstClear> firstClears(int& calls) {
    FirstClears clears(context());
    for (calls = 0; !clears.done(); ++calls) clears.work();
    return {clears.all().begin(), clears.all().end()};
  }
};

TEST_F(TheLastClimb, IsPlayedWithANewSaveAndFlowsIntoTheEnding) {
  launch(ToLastClimb{});
  EXPECT_TRUE(sees("cold and dark"));
  photograph("climb-opening");
  wait(340);
  EXPECT_TRUE(sees("{cast} Call on everyone you have been."));
  tap(Key::X);
  hold(Key::X, 300);
  EXPECT_TRUE(sees("First Echo"));
  EXPECT_FALSE(lit());
  climbByKeys("climb-");
  for (int moment = 0; moment < 6; ++moment) {
    wait(moment == 0 ? 40 : 230);
    photograph("sunrise-" + std::to_string(moment));
  }
  EXPECT_TRUE(sees("0 / 22"));
  launch(ToTitle{TitleRow::Continue});
  EXPECT_TRUE(lit());
  EXPECT_EQ(warnings, std::vector<std::string>{});
}

TEST_F(TheLastClimb, LeavesNoSecondSpiritOnTheStart) {
  const auto flamePixels = [this] {
    const gfx::Image left = picture().cropped({100, 0, 40, gfx::kScreen.height});
    return std::ranges::count_if(left.pixels(),
                                 [](gfx::Colour colour) { return colour.r > 240 && colour.b < 120; });
  };
  start(ToLastClimb{});
  wait(600);
  EXPECT_GT(flamePixels(), 0);
  hold(Key::Right, 60);
  wait(240);
  EXPECT_EQ(flamePixels(), 0);
}

TEST_F(TheLastClimb, TakesEachEchoFromTheFirstClearOrElseFromTheSolution) {
  haveFirstCleared(0, "hold right for 60\nhold jump until grounded\nhold right until cleared");
  haveFirstCleared(1, "wait for 100000\nwait for 100000\nhold right jump until cleared");
  haveFirstCleared(2, "hold left jump for 50");
  haveCleared(3);
  files.put("/home/replays/dogwood.first.toml", "format = [");
  start(ToLastClimb{});
  int calls = 0;
  const std::vector<FirstClear> clears = firstClears(calls);
  ASSERT_EQ(clears.size(), 5U);
  const auto jumps = [](const FirstClear& clear) {
    return std::ranges::count(clear.path, world::State::Air, &world::Pose::state) > 0;
  };
  EXPECT_TRUE(jumps(clears[0]));
  EXPECT_TRUE(jumps(clears[1]));
  EXPECT_GE(calls, 2 * 5 + 200'000 / FirstClears::kStepsAtOnce) << "a long replay is played in pieces";
  EXPECT_EQ(clears[4].name, "Elm");
  ASSERT_EQ(clears[4].path.size(), world::kRecordingSteps);
  EXPECT_FALSE(jumps(clears[4]));
  EXPECT_EQ(clears[2].path, clears[4].path) << "one that does not reach the goal";
  EXPECT_EQ(clears[3].path, clears[4].path) << "one that cannot be read";

  LastClimb climb;
  climb.step({world::Key::Cast}, clears);
  std::vector<world::Units> heights;
  for (const gfx::PastEcho& echo = climb.state().echoes[0]; echo.rested < 0; climb.step({}, clears)) {
    if (echo.age >= 0)
      heights.push_back(echo.pose.feet().y - world::kBodyHeight - world::pixels(climb::kStations[0].top.y));
  }
  EXPECT_TRUE(
      std::ranges::equal(heights, clears[0].path, {}, {}, [](world::Pose pose) { return pose.feet().y; }));
  climbByKeys();
}

TEST_F(TheLastClimb, IsPlayedByFingersAndWithEveryEmberEarnsTheCrown) {
  for (std::size_t index = 0; index < campaign.levels.size(); ++index) haveCleared(index);
  support::kUpright.become(machine);
  start(ToLastClimb{});
  climbBy(
      [this](Action action, bool down) {
        const gfx::Pixel at = control(action);
        machine.events.emplace_back(
            platform::FingerEvent{static_cast<platform::FingerId>(action),
                                  down ? platform::FingerPhase::Down : platform::FingerPhase::Up,
                                  {at.x, at.y}});
      },
      "phone-climb-");
  wait(850);
  photograph("phone-sunrise");
  EXPECT_TRUE(sees("You are free, and you are not alone."));
}

TEST_F(TheLastClimb, PausesAndCanBeLeftOrSkipped) {
  start(ToLastClimb{});
  press(Key::Right);
  send(platform::WindowEvent::FocusLost);
  const world::Point feet = world.player.feet;
  choose("options");
  enter(Key::Escape);
  EXPECT_TRUE(sees("Skip the climb"));
  EXPECT_EQ(world.player.feet, feet);
  enter(Pad::South);
  EXPECT_FALSE(sees("Skip the climb"));
  EXPECT_EQ(count(world::EventKind::Jump), 0);
  enter(Pad::Start);
  choose("map");
  EXPECT_TRUE(showing<ToMap>());
  EXPECT_FALSE(lit());

  start(ToLastClimb{});
  enter(Key::Escape);
  choose("skip");
  EXPECT_TRUE(showing<ToEnding>());
  EXPECT_TRUE(lit());
}

using TheLastEnding = InTheMenus;

TEST_F(TheLastEnding, BringsTheKeepersHomeAndLeadsThroughTheCreditsToTheMap) {
  haveCleared(0);
  start(ToEnding{ToEnding::Kind::LastLevel});
  EXPECT_TRUE(progress().lessons.contains(kLastEndingSeen));
  wait(60);
  EXPECT_TRUE(sees("Their echoes never stopped looking."));
  for (int time = 0; time < gfx::homecoming::kEnd + 100; time += 300) {
    wait(300);
    photograph("homecoming-" + std::to_string(1000 + time));
  }
  EXPECT_TRUE(sees("1 / 5"));
  EXPECT_TRUE(sees("Every keeper is home"));
  enter(Key::Enter);
  ASSERT_TRUE(showing<ToCredits>());
  enter(Key::Escape);
  EXPECT_TRUE(showing<ToMap>());
}

TEST_F(TheLastEnding, AndTheLanternEachChangeTheTitle) {
  const auto titleAfter = [this](Request request, std::string_view name) {
    start(std::move(request));
    start(ToTitle{TitleRow::Continue});
    photograph(name);
    return picture();
  };
  const gfx::Image cold = titleAfter(ToLastClimb{}, "title-cold");
  EXPECT_TRUE(cold == titleAfter(ToCredits{}, "title-cold"));
  const gfx::Image lit = titleAfter(ToEnding{}, "title-lit");
  EXPECT_FALSE(lit == cold);
  EXPECT_FALSE(lit == titleAfter(ToEnding{ToEnding::Kind::LastLevel}, "title-keepers"));
}

}  // namespace
}  // namespace echoes::game
