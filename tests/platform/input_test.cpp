#include <gtest/gtest.h>

#include <random>

#include "platform/input/controls.hpp"
#include "support/fake_machine.hpp"

namespace echoes::platform {
namespace {

using namespace std::chrono_literals;

void tapKey(Controls& controls, Scancode key) {
  controls.handle(KeyEvent{key, true});
  controls.handle(KeyEvent{key, false});
}

TEST(Taps, EachPressReachesExactlyOneStepHoweverFramesFall) {
  std::minstd_rand rng(1);
  Controls controls;
  int taps = 0;
  int seen = 0;
  const auto step = [&] { seen += controls.takeStep().pressed.has(Action::Cast) ? 1 : 0; };
  for (int frame = 0; frame < 2000; ++frame) {
    for (; rng() % 8 == 0; ++taps) tapKey(controls, Scancode::X);
    for (auto steps = rng() % 4; steps > 0; --steps) step();
  }
  for (int rest = 0; rest < 20; ++rest) step();
  EXPECT_GT(taps, 100);
  EXPECT_EQ(seen, taps);
}

TEST(Taps, ThePressThatClosedAMenuDoesNotJump) {
  Controls controls;
  controls.handle(KeyEvent{Scancode::Space});
  controls.handle(KeyEvent{Scancode::Right});
  controls.dropPresses();
  controls.handle(KeyEvent{Scancode::Space, true, true});
  EXPECT_EQ(controls.takeStep().held, Actions{Action::Right});
}

TEST(Focus, LosingItReleasesEverythingAndPauses) {
  Controls controls;
  controls.handle(KeyEvent{Scancode::D});
  controls.handle(PadEvent{PadButton::South});
  EXPECT_EQ(controls.takeStep().held, (Actions{Action::Right, Action::Jump}));
  controls.handle(WindowEvent::FocusLost);
  EXPECT_TRUE(controls.takeStep().held.empty());
  EXPECT_TRUE(interruptsPlay(WindowEvent::FocusLost));
}

TEST(Layouts, KeysAreNamedByLayout) {
  EXPECT_EQ(labelOnLayout(Scancode::A, 'q'), "Q");
  EXPECT_EQ(labelOnLayout(Scancode::Z, 0x44f), "Z");
}

TEST(PadMakes, AreKnownByWhatEachBrowserCallsThem) {
  for (const char* name :
       {"Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", "057e-2009-Wireless Gamepad",
        "Pro Controller Extended Gamepad", "Joy-Con (L/R) Extended Gamepad"}) {
    EXPECT_EQ(makeOfPadNamed(name), PadMake::Nintendo) << name;
  }
  for (const char* name :
       {"Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "54c-9cc-Wireless Controller",
        "DUALSHOCK 4 Wireless Controller Extended Gamepad"}) {
    EXPECT_EQ(makeOfPadNamed(name), PadMake::PlayStation) << name;
  }
  for (const char* name : {"Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)", "xinput",
                           "", "2dc8-057e-Pad"}) {
    EXPECT_EQ(makeOfPadNamed(name), PadMake::Xbox) << name;
  }
}

TEST(Rebinding, EveryKeyThatCanBeBoundIsFoundByItsName) {
  for (int value = 0; value < static_cast<int>(Scancode::Count); ++value) {
    const auto key = static_cast<Scancode>(value);
    if (canBind(Action::Pause, key)) EXPECT_EQ(keyNamed(nameOf(key)), key) << nameOf(key);
  }
  EXPECT_EQ(keyNamed("left_shift"), Scancode::LeftShift);
}

TEST(Rebinding, AClashSwaps) {
  BindingTable<Scancode> keys;
  ASSERT_TRUE(keys.bind(Action::Cast, Scancode::R));
  EXPECT_EQ(keys.actionOf(Scancode::R), Action::Cast);
  EXPECT_EQ(keys.actionOf(Scancode::X), Action::Respawn);
}

TEST(Rebinding, NothingLocksThePlayerOut) {
  std::minstd_rand rng(1);
  Bindings bindings;
  for (int change = 0; change < 2000; ++change) {
    bindings.keys.bind(kAllActions.at(rng() % kAllActions.size()), static_cast<Scancode>(rng() % 84),
                       rng() % 5);
    bindings.keys.unbind(kAllActions.at(rng() % kAllActions.size()), rng() % 8);
    Controls controls;
    controls.setBindings(bindings);
    for (const Action action : kAllActions) {
      ASSERT_FALSE(bindings.keys.of(action).empty());
      for (const Scancode key : bindings.keys.of(action)) ASSERT_EQ(controls.actionOf(KeyEvent{key}), action);
    }
    ASSERT_EQ(controls.actionOf(KeyEvent{Scancode::Escape}), Action::Pause);
    ASSERT_EQ(controls.menuActionOf(KeyEvent{Scancode::Enter}), MenuAction::Confirm);
    ASSERT_EQ(controls.menuActionOf(KeyEvent{Scancode::Down}), MenuAction::Down);
  }
}

TEST(Prompts, FollowTheDeviceInUse) {
  const testing_support::FakeMachine machine;
  Controls controls;
  controls.handle(PadEvent{PadButton::Down, true, 0, PadMake::PlayStation});
  EXPECT_EQ(controls.labelOf(Action::Jump, machine), "Cross");
  EXPECT_EQ(controls.takeMenuRepeat(100ms), std::nullopt);
  EXPECT_EQ(controls.takeMenuRepeat(400ms), MenuAction::Down);
  controls.handle(PadUnpluggedEvent{0});
  EXPECT_EQ(controls.labelOf(Action::Jump, machine), "Z");
  EXPECT_TRUE(controls.held().empty());
}

TEST(Pacing, AMinuteIs3600StepsAtAnyRefreshRate) {
  constexpr Duration kMinute = 1min;
  for (const int rate : {24, 59, 60, 75, 144, 360}) {
    for (const int speed : {50, 100}) {
      Pacer pacer;
      int steps = 0;
      const int frames = rate * 60;
      for (int frame = 0; frame < frames; ++frame)
        steps += pacer.advance(kMinute * (frame + 1) / frames - kMinute * frame / frames, speed);
      EXPECT_EQ(steps, 36 * speed) << rate;
    }
  }
}

TEST(Pacing, DrawsBetweenStepsAndDoesNotRaceAfterAStall) {
  Pacer pacer;
  EXPECT_EQ(pacer.advance(25ms), 1);
  EXPECT_FLOAT_EQ(pacer.blend(), 0.5F);
  EXPECT_EQ(pacer.advance(1h), 6);
  EXPECT_EQ(pacer.advance(1ms), 0);
}

TEST(Idle, RestsWhenHiddenOrWithoutVsync) {
  EXPECT_EQ(restAfterFrame(1ms, 144, true), 99ms);
  EXPECT_GT(restAfterFrame(1ms, 0, false), 14ms);
  EXPECT_EQ(restAfterFrame(7ms, 144, false), 0ms);
}

TEST(Viewport, IsCentredAndPointsWhereItDraws) {
  const Viewport whole = Viewport::of(kCanvasSize, {1366, 768}, Scaling::Whole);
  EXPECT_EQ(whole, (Viewport{203, 114, 960, 540}));
  EXPECT_EQ(whole.toCanvas(202, 114), (PointerPosition{-1, 0}));
  EXPECT_EQ(whole.toCanvas(1162, 653), (PointerPosition{479, 269}));
  EXPECT_EQ(Viewport::of(kCanvasSize, {1280, 800}, Scaling::Fit), (Viewport{0, 40, 1280, 720}));
  const Viewport dense = Viewport::of(kCanvasSize, {1920, 1080}, Scaling::Whole);
  EXPECT_EQ(dense.toCanvas(480, 270, {960, 540}, {1920, 1080}), (PointerPosition{240, 135}));
}

}  // namespace
}  // namespace echoes::platform
