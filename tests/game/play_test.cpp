#include "game/stages.hpp"

namespace echoes::game {
namespace {

using game::ToPause;
using game::ToPlay;
using platform::PadButton;
using platform::WindowEvent;
using world::EventKind;

TEST_F(InALevel, OpensWithItsNameAndFirstHint) {
  open();
  EXPECT_TRUE(sees("Two Rooms"));
  EXPECT_TRUE(sees("Mind the spikes."));
  EXPECT_FALSE(sees("Jump late."));
  EXPECT_EQ(machine.title, "Two Rooms");
}

TEST_F(InALevel, ADeathRumblesTeachesRewindAndRespawnsWithinASecond) {
  open();
  runUntil(EventKind::Death);
  EXPECT_GT(machine.rumbles.back(), .5F);
  wait(45);
  EXPECT_EQ(world.player.state, world::State::Ground);
  EXPECT_EQ(x(), kStartX);
  EXPECT_TRUE(sees("Nothing is lost. Hold {rewind} to turn back time."));
  photograph("first-death");
}

TEST_F(InALevel, RumbleCanBeTurnedOff) {
  open();
  settings().rumble = false;
  runUntil(EventKind::Death);
  EXPECT_TRUE(machine.rumbles.empty());
}

TEST_F(InALevel, RewindGoesBackThroughADeath) {
  open();
  runUntil(EventKind::Death);
  const world::Steps death = world.clock;
  wait(45);
  hold(Key::C, world.clock - death + 5);
  photograph("rewind");
  tap(Key::Down);
  EXPECT_EQ(world.clock, death - 5) << "five back, one more for the step of the death, and one on";
  EXPECT_GT(x(), 90);
}

TEST_F(InALevel, RewindSpeedsUpAndStopsAtTheBeginning) {
  open();
  wait(20'000);
  const auto rewoundBy = [this](int frames) {
    const world::Steps before = world.clock;
    hold(Key::C, frames);
    tap(Key::Down);
    return before + 1 - world.clock;
  };
  EXPECT_EQ(rewoundBy(30), 30);
  EXPECT_GT(rewoundBy(180), 3 * 180);
  rewoundBy(500);
  EXPECT_EQ(world.clock, 1);
}

TEST_F(InALevel, FastForwardAndTheSpeedAssistChangeThePace) {
  open();
  const auto stepsIn = [this](int frames) {
    wait(2);
    const world::Steps before = world.clock;
    wait(frames);
    return world.clock - before;
  };
  EXPECT_EQ(stepsIn(60), 60);
  press(Key::F);
  EXPECT_EQ(stepsIn(60), 180);
  release(Key::F);
  settings().assists.speed = 50;
  EXPECT_EQ(stepsIn(60), 30);
}

TEST_F(InALevel, LookingAroundMovesTheCameraAndNotThePlayer) {
  open("map = '''\n" + std::string(70, '.') + "\nP" + std::string(68, '.') + "G\n" + std::string(70, '#') +
       "\n'''");
  const world::World before = world;
  machine.press(Key::LeftShift);
  hold(Key::Right, 200);
  EXPECT_TRUE(sees("looking around  ← ↑ ↓ →"));
  EXPECT_EQ(world, before);
  photograph("look");
  release(Key::LeftShift);
  EXPECT_EQ(world.clock, before.clock + 1);
}

TEST_F(InALevel, HintsComeOneAtATimeAndThenTheRoomIsShownAndHandedBack) {
  open();
  tap(Key::H);
  wait(30);
  EXPECT_TRUE(sees("Press {jump} before them."));
  tap(Key::H);
  tap(Key::H);
  wait(30);
  EXPECT_TRUE(sees("Jump late.")) << "a double tap gives nothing away";
  photograph("last-hint");
  tap(Key::H);
  wait(70);
  EXPECT_TRUE(sees("watch  ·  {jump} to stop"));
  EXPECT_TRUE(sees("{right} right"));
  photograph("show-me");
  const world::Steps clock = world.clock;
  ASSERT_TRUE(waitUntil([&] { return world.clock > clock + 20; }));
  EXPECT_TRUE(sees("Your turn."));
  EXPECT_EQ(x(), kStartX);
  EXPECT_EQ(count(EventKind::Waystone), 0);
  EXPECT_FALSE(records(level()).standing().resume);
}

TEST_F(InALevel, TheKeyThatStopsShowMeIsNoJump) {
  open();
  for (int hint = 0; hint < 3; ++hint) {
    tap(Key::H);
    wait(30);
  }
  ASSERT_TRUE(sees("watch  ·  {jump} to stop"));
  hold(Key::Z, 20);
  EXPECT_TRUE(sees("Your turn."));
  EXPECT_EQ(count(EventKind::Jump), 0);
  hold(Key::Z, 2);
  EXPECT_EQ(count(EventKind::Jump), 1);
}

TEST_F(InALevel, ShowMeIsNotOfferedForASolutionThatFails) {
  open(edited("hold right jump until grounded", "wait for 1"));
  for (int press = 0; press < 5; ++press) {
    tap(Key::H);
    wait(30);
  }
  EXPECT_TRUE(sees("Jump late."));
  EXPECT_FALSE(sees("watch  ·  {jump} to stop"));
}

TEST_F(InALevel, APlayerWhoLooksStuckIsToldTheWaysOut) {
  open("map = '''\n#...#.\n#...#.\n#...#.\n#.P.#G\n######\n'''");
  const auto jumpTowards = [this](Key side) {
    machine.press(side);
    hold(Key::Z, 60);
    release(side);
  };
  for (int jump = 0; jump < 6; ++jump) jumpTowards(Key::Down);
  EXPECT_FALSE(sees("No way out? Hold {rewind} to rewind, or press {respawn} to retry the room."))
      << "hopping for fun is not being stuck";
  jumpTowards(Key::Left);
  jumpTowards(Key::Right);
  EXPECT_TRUE(sees("No way out? Hold {rewind} to rewind, or press {respawn} to retry the room."));
  wait(101 * 60);
  EXPECT_TRUE(sees("Stuck? {hint} gives a hint, {rewind} rewinds and {respawn} retries the room."));
}

TEST_F(InALevel, PromptsFollowTheDeviceAndTheBindings) {
  open();
  EXPECT_EQ(context().withPrompts("{cast} {} {odd} }{"), gfx::keyCap("X") + " {} {odd} }{");
  platform::Bindings bindings;
  ASSERT_TRUE(bindings.keys.bind(platform::Action::Cast, Key::V));
  context().settings.setBindings(bindings);
  wait();
  EXPECT_EQ(context().withPrompts("{cast}"), gfx::keyCap("V"));
  tap(Key::V);
  EXPECT_EQ(count(EventKind::Cast), 1);
  tap(PadButton::South);
  EXPECT_EQ(context().withPrompts("{jump}"), gfx::keyCap("A"));
}

TEST_F(InALevel, LosingFocusOrThePadPausesAndReleasesTheKeys) {
  for (const platform::Event& loss :
       {platform::Event{WindowEvent::FocusLost}, {platform::PadUnpluggedEvent{}}}) {
    open();
    send(platform::PadEvent{PadButton::Left, true});
    send(loss);
    ASSERT_TRUE(showing<ToPause>());
    const world::Steps clock = world.clock;
    wait(100);
    EXPECT_EQ(world.clock, clock);
    tap(Key::Escape);
    EXPECT_EQ(world.clock, clock + 1);
    EXPECT_TRUE(world.previousKeys.empty());
  }
}

TEST_F(InALevel, ThePressThatResumesDoesNotAlsoJump) {
  open();
  pause();
  photograph("pause");
  hold(Key::Z, 20);
  EXPECT_TRUE(showing<ToPlay>());
  EXPECT_EQ(count(EventKind::Jump), 0);
}

TEST_F(InALevel, PauseAndRestartWorkInEveryState) {
  const std::vector<std::function<void()>> states{
      [] {},
      [this] { runUntil(EventKind::Death); },
      [this] { hold(Key::C, 5); },
      [this] { reachWaystone(); },
      [this] {
        for (int press = 0; press < 3; ++press) hold(Key::H, 30), wait();
      },
      [this] { reachWaystone(), runUntil(EventKind::Clear); },
      [this] { reachWaystone(), clearFromWaystone(); },
  };
  open();
  const ChosenLevel played = level();
  for (const auto& enter : states) {
    enter();
    pause();
    const bool lit = records(played).standing().resume.has_value();
    choose("restart");
    if (lit) choose("start-over");
    EXPECT_TRUE(showing<ToPlay>());
    EXPECT_EQ(x(), kStartX);
    EXPECT_LT(world.clock, 30);
    EXPECT_FALSE(records(level()).standing().resume);
  }
}

TEST_F(InALevel, TheTimerIsOptional) {
  open();
  EXPECT_FALSE(sees(game::clockText(world.clock)));
  settings().timer = true;
  EXPECT_TRUE(sees(game::clockText(world.clock)));
  EXPECT_EQ(game::clockText(62 * 60 + 30), "1:02.50");
  EXPECT_EQ(game::clockText(3723 * 60), "1:02:03.00");
}

}  // namespace
}  // namespace echoes::game
