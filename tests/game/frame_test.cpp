#include "game/stages.hpp"

namespace echoes::game {
namespace {

using namespace std::chrono_literals;
using game::ToPause;
using game::ToPlay;
using platform::MenuAction;
using platform::PadButton;
using platform::WindowEvent;
using world::EventKind;

using AFrame = InALevel;

TEST_F(AFrame, AMinuteIs3600StepsAtAnyRefreshRate) {
  open();
  for (const int hertz : {30, 60, 144}) {
    const world::Steps before = world.clock;
    const platform::Duration start = machine.time;
    for (int frame = 1; frame <= 60 * hertz; ++frame) {
      machine.time = start + platform::Duration(1s) * frame / hertz;
      game().update();
    }
    EXPECT_EQ(world.clock - before, 3600) << hertz;
  }
}

TEST_F(AFrame, AStallIsNotCaughtUp) {
  open();
  const world::Steps before = world.clock;
  machine.time += 10s;
  game().update();
  EXPECT_LE(world.clock - before, 6);
}

TEST_F(AFrame, ATapCountsOnceWhetherItsFrameRunsNoStepOrThree) {
  open();
  int casts = 0;
  for (const auto length : {1ms, 17ms, 50ms}) {
    machine.tap(Key::X);
    machine.time += length;
    game().update();
    wait(5);
    EXPECT_EQ(count(EventKind::Cast), ++casts);
  }
}

TEST_F(AFrame, AHiddenWindowIsPausedAndNotDrawn) {
  open();
  game().canvas().clear(gfx::palette::kWhite);
  machine.minimised = true;
  send(WindowEvent::Hidden);
  game().frame();
  EXPECT_TRUE(showing<ToPause>());
  EXPECT_EQ(game().canvas().read(), gfx::Image(480, 270, gfx::palette::kWhite));
}

TEST_F(AFrame, AMouseThatTheWindowOpensUnderMovesNoFocus) {
  launch(ToTitle{TitleRow::Continue});
  const gfx::Pixel credits = reach("credits");
  machine.events.emplace_back(platform::PointerMoveEvent{{credits.x, credits.y}});
  launch(ToTitle{TitleRow::Continue});
  EXPECT_EQ(layout().focus, "continue");
  send(platform::PointerMoveEvent{{credits.x, credits.y}});
  EXPECT_EQ(layout().focus, "credits");
}

TEST_F(AFrame, ADeviceResetChangesNoPixel) {
  open();
  const gfx::Image before = picture();
  machine.events.emplace_back(WindowEvent::DeviceReset);
  game().update();
  EXPECT_TRUE(picture() == before);
}

TEST_F(AFrame, FullscreenKeysAreKeptAndReachNoMenu) {
  open();
  pause();
  send(platform::KeyEvent{.key = Key::Enter, .modifiers = {platform::Modifier::Alt}});
  EXPECT_TRUE(showing<ToPause>());
  EXPECT_TRUE(machine.display.fullscreen);
  EXPECT_TRUE(storage::Stores(files, kHome).settings.values().fullscreen);
  tap(Key::F11);
  EXPECT_FALSE(machine.display.fullscreen);
}

TEST_F(AFrame, TheFullscreenSwitchFollowsTheSystemAndWorksAtTheNextPress) {
  open();
  tap(Key::F11);
  send(WindowEvent::LeftFullscreen);
  EXPECT_FALSE(settings().fullscreen);
  tap(Key::F11);
  EXPECT_TRUE(machine.display.fullscreen);
}

TEST_F(AFrame, ClosingTheWindowEndsTheGame) {
  open();
  pause();
  send(WindowEvent::CloseAsked);
  EXPECT_TRUE(game().finished());
}

TEST_F(AFrame, FocusLostBehindTheCurtainPausesTheLevelThatFollows) {
  launch(game::ToActCard{0});
  while (!game().sceneStack().changing()) tap(Key::Enter);
  send(WindowEvent::FocusLost);
  settle();
  EXPECT_TRUE(showing<ToPause>());
}

TEST_F(AFrame, ThePauseMenuWorksWithAPadAlone) {
  open();
  hold(Key::Left, 20);
  for (const PadButton button : {PadButton::Start, PadButton::Down, PadButton::StickDown, PadButton::South})
    tap(button);
  EXPECT_TRUE(showing<ToPlay>());
  EXPECT_EQ(x(), kStartX);
}

TEST_F(AFrame, ATryOutKeepsNothing) {
  const content::LevelFile file = support::valueOf(content::parseLevel(kTwoRooms, kPath));
  launch(game::ToTryOut{.level = file, .from = world::Cell{20, 3}}, {});
  EXPECT_EQ(x(), 328);
  runUntil(EventKind::Clear);
  EXPECT_TRUE(waitUntil([this] { return !showing<game::ToTryOut>(); }));
  EXPECT_TRUE(progress().levels.empty());
}

}  // namespace
}  // namespace echoes::game
