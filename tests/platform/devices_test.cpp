#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "platform/input/controls.hpp"
#include "platform/machine.hpp"
#include "platform/sound_device.hpp"

namespace echoes::platform {
namespace {

using namespace std::chrono_literals;

template <typename Condition>
bool comesTrue(Condition condition) {
  for (int tries = 0; tries < 5000; ++tries) {
    if (condition()) return true;
    SDL_Delay(2);
  }
  return false;
}

class RealMachine : public testing::Test {
 protected:
  RealMachine() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    machine = openMachine();
  }

  template <typename Kind>
  std::vector<Kind> take() {
    std::vector<Kind> found;
    for (const Event& event : machine->takeEvents()) {
      if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
    }
    return found;
  }

  void plugIn() {
    SDL_VirtualJoystickDesc pad{SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX};
    pad.userdata = &motor;
    pad.Rumble = [](void* level, Uint16 low, Uint16 /*high*/) {
      *static_cast<int*>(level) = low;
      return 0;
    };
    index = SDL_JoystickAttachVirtualEx(&pad);
    take<PadEvent>();
    stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  int motor = 0;
  int index = 0;
  SDL_Joystick* stick = nullptr;
  std::unique_ptr<Machine> machine;
};

TEST_F(RealMachine, APadWorksAgainAfterReconnecting) {
  for (int round = 0; round < 2; ++round) {
    plugIn();
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
    EXPECT_EQ(take<PadEvent>().at(0).button, PadButton::South);
    SDL_JoystickDetachVirtual(index);
    EXPECT_EQ(take<PadUnpluggedEvent>().size(), 1U);
  }
}

TEST_F(RealMachine, APadWithNoMappingGetsAGuessedOneAndSaysSo) {
  index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1);
  ASSERT_FALSE(SDL_IsGameController(index));
  EXPECT_EQ(take<UnknownPadEvent>().size(), 1U);
  stick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  SDL_JoystickSetVirtualButton(stick, 0, 1);
  EXPECT_EQ(take<PadEvent>().at(0).button, PadButton::South);
  SDL_JoystickSetVirtualButton(stick, 9, 1);
  EXPECT_EQ(take<PadEvent>().at(0).button, PadButton::Start);
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFT);
  EXPECT_EQ(take<PadEvent>().at(0).button, PadButton::Left);
  SDL_JoystickSetVirtualAxis(stick, 0, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_EQ(take<PadEvent>().at(0).button, PadButton::StickRight);
  SDL_JoystickDetachVirtual(index);
  EXPECT_EQ(take<PadUnpluggedEvent>().size(), 1U);
}

TEST_F(RealMachine, ASensorOrAWheelIsNotTakenForAPad) {
  SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0);
  SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_WHEEL, 3, 12, 1);
  EXPECT_TRUE(take<UnknownPadEvent>().empty());
}

TEST_F(RealMachine, OnlyTheWindowsButtonAsksToClose) {
  SDL_Event event{};
  event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE};
  SDL_PushEvent(&event);
  EXPECT_EQ(take<WindowEvent>().back(), WindowEvent::CloseAsked);
  event.type = SDL_QUIT;  // As when the Wayland compositor goes away.
  SDL_PushEvent(&event);
  EXPECT_EQ(take<WindowEvent>().back(), WindowEvent::QuitOrdered);
}

TEST_F(RealMachine, AStickIgnoresDriftAndDoesNotChatter) {
  plugIn();
  const auto lean = [&](int percent) {
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(percent * 327));
    return take<PadEvent>();
  };
  for (const int drift : {10, -30, 35}) EXPECT_TRUE(lean(drift).empty());
  EXPECT_EQ(lean(45).at(0).button, PadButton::StickRight);
  for (const int wobble : {35, 45, 30}) EXPECT_TRUE(lean(wobble).empty());
  EXPECT_FALSE(lean(20).at(0).down);
}

TEST_F(RealMachine, RumbleAlwaysEnds) {
  plugIn();
  SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
  take<PadEvent>();
  for (const Duration length : {Duration{0s}, Duration{1h}}) {
    machine->rumble(1, length);
    EXPECT_GT(motor, 0);
    EXPECT_TRUE(comesTrue([&] { return take<PadEvent>().empty() && motor == 0; }));
  }
}

TEST_F(RealMachine, TheWindowScalesPointsAndReportsAReset) {
  EXPECT_EQ(machine->screen().pixels, (Size{960, 540}));
  machine->setViewport(machine->screen().fitting(kCanvasSize, Scaling::Whole));
  SDL_Event event{};
  event.motion = {.type = SDL_MOUSEMOTION, .x = 101, .y = 50};
  SDL_PushEvent(&event);
  EXPECT_EQ(take<PointerMoveEvent>().back().at, (PointerPosition{50, 25}));
  event.type = SDL_RENDER_DEVICE_RESET;
  SDL_PushEvent(&event);
  EXPECT_EQ(take<WindowEvent>().back(), WindowEvent::DeviceReset);
  machine->setDisplay({.scale = 1});
  EXPECT_EQ(machine->screen().pixels, kCanvasSize);
}

TEST_F(RealMachine, FullscreenIsReportedOnlyWhenTheSystemChangesIt) {
  const auto reports = [&](WindowEvent change) { return std::ranges::count(take<WindowEvent>(), change); };
  machine->setDisplay({.fullscreen = true});
  EXPECT_EQ(reports(WindowEvent::LeftFullscreen), 0);
  SDL_SetWindowFullscreen(SDL_RenderGetWindow(machine->renderer()), 0);
  EXPECT_EQ(reports(WindowEvent::LeftFullscreen), 1);
  EXPECT_EQ(reports(WindowEvent::LeftFullscreen), 0);
}

class RealTyping : public RealMachine {
 protected:
  /// Each text that the game is sent, with what is still being composed in brackets.
  std::vector<std::string> typed(std::initializer_list<std::pair<Uint32, std::string>> sent) {
    for (const auto& [type, text] : sent) {
      SDL_Event event{.type = type};
      if (type == SDL_TEXTINPUT) text.copy(event.text.text, text.size());
      if (type == SDL_TEXTEDITING) text.copy(event.edit.text, text.size());
      SDL_PushEvent(&event);
    }
    std::vector<std::string> texts;
    for (const TextEvent& each : take<TextEvent>())
      texts.push_back(each.composing ? "[" + each.text + "]" : each.text);
    return texts;
  }
};

TEST_F(RealTyping, AnInputMethodHasTheKeysOnlyWhileAFieldIsTypedIn) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  machine->showTypedField(TypedField{});
  EXPECT_TRUE(SDL_IsTextInputActive());
  machine->showTypedField(std::nullopt);
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(RealTyping, AClickKeepsWhatIsBeingComposedOnceWhetherOrNotTheInputMethodSendsItToo) {
  using Texts = std::vector<std::string>;
  machine->showTypedField(TypedField{});
  EXPECT_EQ(typed({{SDL_TEXTEDITING, "메아리"}, {SDL_MOUSEBUTTONDOWN, ""}}), (Texts{"[메아리]", "메아리"}));
  machine->showTypedField(std::nullopt);
  typed({{SDL_KEYDOWN, ""}});
  machine->showTypedField(TypedField{.name = "another"});
  EXPECT_EQ(typed({{SDL_TEXTINPUT, "메아"}, {SDL_TEXTINPUT, "리"}, {SDL_TEXTINPUT, "리"}}), Texts{"리"});
  EXPECT_EQ(typed({{SDL_TEXTEDITING, "の"}, {SDL_MOUSEBUTTONDOWN, ""}}), (Texts{"[の]", "の"}));
  EXPECT_EQ(typed({{SDL_TEXTEDITING, "の"}, {SDL_TEXTINPUT, "の"}, {SDL_MOUSEBUTTONDOWN, ""}}),
            (Texts{"[の]", "の"}));
}

TEST_F(RealMachine, KeysAreBoundByPositionAndShortcutsByLayout) {
  const auto press = [&](SDL_Scancode position, SDL_Keycode symbol) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {position, symbol}};
    SDL_PushEvent(&event);
    return take<KeyEvent>().at(0);
  };
  const KeyEvent french = press(SDL_SCANCODE_A, 'q');
  EXPECT_EQ(Controls().actionOf(french), Action::Left);
  EXPECT_EQ(french.symbol, 'q');
  const KeyEvent russian = press(SDL_SCANCODE_Z, 0x44f);
  EXPECT_EQ(Controls().actionOf(russian), Action::Jump);
  EXPECT_EQ(russian.symbol, 'z');
}

TEST_F(RealMachine, EveryFingerOnAScreenIsReportedWithItsId) {
  machine->setViewport(machine->screen().fitting(kCanvasSize, Scaling::Whole));
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "1");  // The one way to have SDL list a touch screen.
  const auto touch = [](Uint32 type, SDL_FingerID finger, float x, SDL_TouchID device = SDL_MOUSE_TOUCHID) {
    SDL_Event event{};
    event.tfinger = {.type = type, .touchId = device, .fingerId = finger, .x = x, .y = 0.5F};
    SDL_PushEvent(&event);
  };
  touch(SDL_FINGERDOWN, 5, 0.5F, 99);
  EXPECT_TRUE(take<FingerEvent>().empty()) << "it is on no screen";

  touch(SDL_FINGERDOWN, 0, 0.25F);
  touch(SDL_FINGERDOWN, 1, 0.75F);
  touch(SDL_FINGERMOTION, 1, 0.875F);
  touch(SDL_FINGERUP, 0, 0.5F);
  using enum FingerPhase;
  std::vector<std::tuple<FingerId, FingerPhase, int, int>> seen;
  for (const FingerEvent& each : take<FingerEvent>())
    seen.emplace_back(each.id, each.phase, each.at.x, each.at.y);
  EXPECT_EQ(seen, (decltype(seen){
                      {0, Down, 120, 135}, {1, Down, 360, 135}, {1, Move, 420, 135}, {0, Up, 240, 135}}));
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
}

TEST(Sound, PlaysOnWithNoDeviceAndOpensOneThatAppears) {
  SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
  std::atomic<std::size_t> pulled = 0;
  SoundDevice device(48000, [&](std::span<float> samples) { pulled += samples.size(); });
  device.update(10ms);
  EXPECT_FALSE(device.audible());
  EXPECT_EQ(pulled, 960U);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  device.update(2s);
  EXPECT_TRUE(device.audible());
  pulled = 0;
  EXPECT_TRUE(comesTrue([&] { return pulled > 0; }));
}

TEST(Sound, ReopensADeviceThatIsLost) {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  std::atomic<int> pulls = 0;
  SoundDevice device(48000, [&](std::span<float> /*samples*/) { ++pulls; });
  SDL_CloseAudioDevice(2);  // The first id that SDL gives out.
  device.update(2s);
  pulls = 0;
  EXPECT_TRUE(comesTrue([&] { return pulls > 0; }));
}

}  // namespace
}  // namespace echoes::platform
