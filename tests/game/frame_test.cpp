#include "game/stages.hpp"
#include "game/ui/menu.hpp"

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
  EXPECT_TRUE(storage::ProfileStore(files, kHome).settings().fullscreen);
  tap(Key::F11);
  EXPECT_FALSE(machine.display.fullscreen);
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

class AMenu : public InALevel {
 protected:
  void SetUp() override {
    open();
    menu.emplace(context(), [this] {
      return game::MenuItems{
          {"Heading", game::Heading{}},
          {"Toggle", game::Toggle{on, [this](bool value) { on = value; }}},
          {"Slider", game::Slider{.value = amount, .set = [this](int value) { amount = value; }}},
          {"Choice", game::Choice{{"a", "b", "c"}, option, [this](int index) { option = index; }}},
          {"Disabled", game::Button{[this] { on = true; }}, "", false},
      };
    });
    menu->place({0, 0, 200, 5 * game::kMenuRowHeight});
  }
  void act(std::initializer_list<MenuAction> actions) {
    for (const MenuAction action : actions) menu->handle({.menu = action});
  }
  static gfx::Rect row(int index) { return {0, index * game::kMenuRowHeight, 200, game::kMenuRowHeight}; }
  void button(gfx::Pixel at, bool down) {
    menu->handle({platform::PointerButtonEvent{{at.x, at.y}, platform::MouseButton::Left, down}});
  }

  std::optional<game::Menu> menu;
  bool on = false;
  int amount = 90;
  int option = 0;
};

TEST_F(AMenu, SkipsHeadingsWrapsAndStopsASliderAtItsEnd) {
  using enum MenuAction;
  act({Up, Confirm});
  EXPECT_EQ(menu->chosen(), 4);
  EXPECT_FALSE(on);
  act({Down, Confirm, Down, Right, Right, Down, Left});
  EXPECT_TRUE(on);
  EXPECT_EQ(amount, 100);
  EXPECT_EQ(option, 2);
}

TEST_F(AMenu, ASliderFollowsADragUntilItIsLetGo) {
  const gfx::Rect track = game::sliderTrackOf(row(2));
  button({track.x + track.width / 2, track.y}, true);
  EXPECT_EQ(amount, 50);
  menu->handle({platform::PointerMoveEvent{{-50, 200}}});
  EXPECT_EQ(amount, 0);
  button({-50, 200}, false);
  menu->handle({platform::PointerMoveEvent{{track.right(), track.y}}});
  EXPECT_EQ(amount, 0);
}

}  // namespace
}  // namespace echoes::game
