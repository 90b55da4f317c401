#include "game/play/fast_forward.hpp"
#include "game/play/foresight.hpp"
#include "game/stages.hpp"
#include "gfx/hud/time_panel.hpp"
#include "support/handhelds.hpp"
#include "world/step.hpp"

namespace echoes::game {
namespace {

using world::EventKind;

/// The start is a bridge over spikes that the plate takes away.
constexpr std::string_view kTrapdoorMap = R"(
##########################
#........................#
#........................#
#........................#
#........................#
#........................#
#.P.......a............G.#
######AAA#################
######...#################
######^^^#################
)";

class WithTimeToSee : public InALevel {
 protected:
  void openHall(std::string_view floor = "#.P.......a....b......A.G#") {
    const std::string air = "#........................#\n";
    open("name = \"Hall\"\nmap = '''\n" + air + air + air + air + air + std::string(floor) + "\n" +
         std::string(26, '#') + "\n'''");
  }
  void runTo(int place) {
    const Key side = place > x() ? Key::Right : Key::Left;
    press(side);
    ASSERT_TRUE(waitUntil([&] { return side == Key::Right ? x() >= place : x() <= place; }));
    release(side);
  }
  /// Records a wait, and then a run onto the first plate and on to the second.
  void recordTheRun() {
    wait(180);
    runTo(245);
    wait(10);
  }
  /// Taps fast-forward, and returns the frames until the world stands still.
  int skip() {
    tap(Key::F);
    int frames = 0;
    for (world::Steps before = -1; world.clock != before && frames < 600; ++frames) {
      before = world.clock;
      wait();
    }
    return frames;
  }
};

TEST_F(WithTimeToSee, LookingStopsTimeInARoomOfOneScreen) {
  openHall();
  wait(5);
  const world::World before = world;
  press(Key::Q);
  wait(100);
  EXPECT_TRUE(sees("time stands still"));
  EXPECT_EQ(world, before);
  release(Key::Q);
  EXPECT_EQ(world.clock, before.clock + 1);
}

TEST_F(WithTimeToSee, ForesightShowsACastAndChangesNothing) {
  openHall();
  recordTheRun();
  const world::World before = world;
  const std::size_t eventsBefore = events.size();
  const auto rumbles = machine.rumbles.size();
  press(Key::Q);
  tap(Key::X);
  EXPECT_TRUE(sees("in 0.0s, if you cast now"));
  EXPECT_TRUE(sees("2.0s")) << "until the first plate";
  hold(Key::F, 23);
  hold(Key::F, 7);
  EXPECT_TRUE(sees("in 0.5s, if you cast now"));
  EXPECT_TRUE(sees("1.5s"));
  photograph("foresight");
  hold(Key::F, 400);
  EXPECT_TRUE(sees("in 7.0s, if you cast now"));
  tap(Key::X);
  hold(Key::C, 12);
  EXPECT_TRUE(sees("in 6.8s, if you stand still"));
  EXPECT_EQ(world, before);
  EXPECT_EQ(events.size(), eventsBefore);
  EXPECT_EQ(machine.rumbles.size(), rumbles);

  release(Key::Q);
  ASSERT_TRUE(waitUntil([&] { return world.clock > before.clock; }));
  world::World expected = before;
  world::Events unused;
  world::step(world::Level(level().file.grid), expected, {}, unused);
  EXPECT_EQ(world, expected);
}

TEST_F(WithTimeToSee, AKeyOfForesightThatOutlastsTheLookDoesNothing) {
  openHall();
  for (const Key key : {Key::X, Key::C, Key::F, Key::Z}) {
    wait(60);
    const world::Steps clock = world.clock;
    press(Key::Q);
    press(key);
    release(Key::Q);
    wait(59);
    release(key);
    EXPECT_GE(world.clock, clock + 30);
    EXPECT_LE(world.clock, clock + 61);
  }
  EXPECT_EQ(count(EventKind::Cast) + count(EventKind::Jump), 0);
}

TEST_F(WithTimeToSee, AForeseenDeathOrClearCountsForNothing) {
  for (const std::string_view floor : {"#.P......^..............G#", "#.P......G...............#"}) {
    openHall(floor);
    runTo(100);
    machine.press(Key::Right);
    hold(Key::Z, 12);
    ASSERT_TRUE(waitUntil([this] { return x() >= 148; }));
    machine.release(Key::Right);
    press(Key::Q);
    ASSERT_FALSE(world.over());
    hold(Key::F, 200);
    EXPECT_TRUE(sees("if you stand still"));
    EXPECT_EQ(sees("you die in"), floor.find('^') != std::string_view::npos);
    EXPECT_FALSE(sees("in 7.0s")) << "it ends where the run would";
    EXPECT_EQ(count(EventKind::Death) + count(EventKind::Clear), 0);
    EXPECT_FALSE(records(level()).standing().fastest);
    release(Key::Q);
  }
}

TEST_F(WithTimeToSee, ForesightIsTaughtOnceAnEchoHasSeveralPlatesToWork) {
  constexpr std::string_view kLesson = "Hold {look} to stop time and see what your echo will do.";
  openHall();
  runTo(165);
  tap(Key::X);
  wait(30);
  EXPECT_FALSE(sees(kLesson)) << "one plate, which it stays on";
  runTo(245);
  tap(Key::X);
  wait(30);
  EXPECT_TRUE(sees(kLesson));
}

TEST_F(WithTimeToSee, APadForesees) {
  using platform::PadButton;
  openHall();
  send(platform::PadEvent{PadButton::LeftTrigger, true});
  tap(PadButton::West);
  send(platform::PadEvent{PadButton::RightShoulder, true});
  wait(11);
  EXPECT_TRUE(sees("in 0.2s, if you cast now"));
  EXPECT_EQ(count(EventKind::Cast), 0);
}

TEST_F(WithTimeToSee, OneThumbForeseesOnEveryHandheld) {
  for (const support::Handheld& handheld : support::kHandhelds) {
    SCOPED_TRACE(handheld);
    handheld.become(machine);
    openHall();
    const auto thumb = [this](Action action, int frames = 0) {
      finger(1, platform::FingerPhase::Down, control(action));
      wait(frames);
      finger(1, platform::FingerPhase::Up, control(action));
    };
    thumb(Action::Right, 120);
    thumb(Action::Cast, 20);
    thumb(Action::Look);
    const world::World before = world;
    thumb(Action::Cast);
    thumb(Action::FastForward, 17);
    wait(30);
    photograph("foresight-" + std::string(handheld.name));
    EXPECT_TRUE(sees("in 0.3s, if you cast now"));
    EXPECT_EQ(world, before);
    const Stage& stage = context().touch.stage;
    const gfx::Rect panel = gfx::kTimePanel.movedBy(stage.hud().corner());
    EXPECT_EQ(panel.clippedTo(stage.room), panel);
    const std::vector<DrawnText> drawn = texts();
    const auto sign = std::ranges::find(drawn, "in 0.3s, if you cast now", &DrawnText::line);
    ASSERT_NE(sign, drawn.end());
    EXPECT_TRUE(sign->box.clippedTo(panel).empty());
    thumb(Action::Look);
    wait(40);
    EXPECT_GT(world.clock, before.clock);
    EXPECT_EQ(world.casts, 1);
  }
}

TEST_F(WithTimeToSee, EachTapOfFastForwardStopsJustBeforeTheEchosNextMove) {
  openHall();
  recordTheRun();
  tap(Key::X);
  const world::Echo& echo = world.echoes[0];
  const world::Point start = echo.pose.feet();
  EXPECT_LT(skip(), 10);
  ASSERT_EQ(echo.pose.feet(), start);
  EXPECT_NE(echo.path.at(echo.age + FastForward::kLead).feet(), start) << "it sets off";
  EXPECT_EQ(echo.path.at(echo.age + FastForward::kLead - 1).feet(), start);

  EXPECT_LT(skip(), 10);
  const world::Steps stopped = world.clock;
  EXPECT_TRUE(echo.plates.empty());
  ASSERT_TRUE(waitUntil([&] { return !echo.plates.empty(); }));
  EXPECT_EQ(world.clock, stopped + FastForward::kLead);
}

TEST_F(WithTimeToSee, AKeyEndsASkipAndHoldingPassesItsStop) {
  openHall();
  wait(180);
  tap(Key::X);
  tap(Key::F);
  wait(3);
  hold(Key::Down, 2);
  world::Steps clock = world.clock;
  wait(10);
  EXPECT_EQ(world.clock, clock + 10);
  clock = world.clock;
  hold(Key::F, 200);
  EXPECT_NEAR(world.clock, clock + 600, 6);
}

TEST_F(WithTimeToSee, NoNumberOfTapsSkipsIntoADeath) {
  open("map = '''" + std::string(kTrapdoorMap) + "'''");
  wait(180);
  runTo(110);
  runTo(158);
  // The plate opens the bridge behind, and shuts it as the player leaves.
  wait(15);
  machine.press(Key::Left);
  ASSERT_TRUE(waitUntil([this] { return x() <= 124; }));
  machine.release(Key::Left);
  wait(10);
  ASSERT_EQ(world.player.feet.y, 7 * world::kTileSize);
  tap(Key::X);
  for (int taps = 0; taps < 3; ++taps) skip();
  EXPECT_EQ(count(EventKind::Death), 0);
  const world::Steps stopped = world.clock;
  ASSERT_TRUE(waitUntil([this] { return count(EventKind::Death) > 0; }));
  EXPECT_GE(world.clock - stopped, FastForward::kLead);
}

TEST(Foresight, IsWhatThenHappensHoweverItIsScrubbed) {
  const content::LevelFile file = support::loadRig("all-mechanics");
  const world::Level level(file.grid);
  world::World present = world::makeWorld(level);
  world::Events events;
  for (int step = 0; step <= 150; ++step)
    world::step(level, present, {world::Key::Right, step % 50 == 0 ? world::Key::Cast : world::Key::Jump},
                events);
  ASSERT_FALSE(present.over());
  present.previousKeys = {};

  Foresight foresight(level, present);
  for (int step = 0; step < 70; ++step) foresight.step({{Action::FastForward}, {}});
  foresight.step({{Action::Cast}, {Action::Cast}});
  for (int step = 0; step < 9; ++step) foresight.step({{Action::Rewind}, {}});
  ASSERT_GT(foresight.ahead(), 100);
  world::step(level, present, {world::Key::Cast}, events);
  for (int step = 0; step < foresight.ahead(); ++step) world::step(level, present, {}, events);
  EXPECT_EQ(foresight.seen(), present);
}

}  // namespace
}  // namespace echoes::game
