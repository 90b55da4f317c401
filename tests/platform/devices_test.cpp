#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "platform/input/controls.hpp"
#include "platform/machine.hpp"
#include "platform/media/audio_file.hpp"
#include "platform/sound_device.hpp"
#include "storage/files/disk.hpp"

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
  EXPECT_EQ(machine->pixelSize(), (Size{960, 540}));
  SDL_Event event{};
  event.motion = {.type = SDL_MOUSEMOTION, .x = 101, .y = 50};
  SDL_PushEvent(&event);
  EXPECT_EQ(take<PointerMoveEvent>().back().at, (PointerPosition{50, 25}));
  event.type = SDL_RENDER_DEVICE_RESET;
  SDL_PushEvent(&event);
  EXPECT_EQ(take<WindowEvent>().back(), WindowEvent::DeviceReset);
  machine->setDisplay({.scale = 1});
  EXPECT_EQ(machine->pixelSize(), kCanvasSize);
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

TEST_F(RealMachine, TheFirstFingerOnAScreenIsThePointerUntilItLifts) {
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "1");  // The one way to have SDL list a touch screen.
  const auto touch = [](Uint32 type, SDL_FingerID finger, float x, SDL_TouchID device = SDL_MOUSE_TOUCHID) {
    SDL_Event event{};
    event.tfinger = {.type = type, .touchId = device, .fingerId = finger, .x = x, .y = 0.5F};
    SDL_PushEvent(&event);
  };
  touch(SDL_FINGERDOWN, 5, 0.5F, 99);
  EXPECT_TRUE(take<PointerButtonEvent>().empty()) << "it is on no screen";

  touch(SDL_FINGERDOWN, 0, 0.25F);
  touch(SDL_FINGERDOWN, 1, 0.75F);
  const std::vector<PointerButtonEvent> presses = take<PointerButtonEvent>();
  ASSERT_EQ(presses.size(), 1U);
  EXPECT_TRUE(presses[0].down);
  EXPECT_EQ(presses[0].pointer, Pointer::Finger);
  EXPECT_EQ(presses[0].at, (PointerPosition{120, 135}));

  touch(SDL_FINGERMOTION, 0, 0.5F);
  touch(SDL_FINGERMOTION, 1, 0.875F);
  EXPECT_EQ(take<PointerMoveEvent>().back().at, (PointerPosition{240, 135}));
  touch(SDL_FINGERUP, 1, 0.875F);
  EXPECT_TRUE(take<PointerButtonEvent>().empty());
  touch(SDL_FINGERUP, 0, 0.5F);
  EXPECT_FALSE(take<PointerButtonEvent>().at(0).down);
  touch(SDL_FINGERDOWN, 2, 0.75F);
  EXPECT_EQ(take<PointerButtonEvent>().at(0).at, (PointerPosition{360, 135}));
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

std::string sample(std::string_view name) {
  return storage::disk().read(storage::Path(ECHOES_SOURCE_DIR) / "tests/platform/samples" / name, 1 << 20);
}

TEST(Media, EveryKindOfPngReadsAlike) {
  const Pixels expected{2, 1, {0, 0, 0, 255, 255, 255, 255, 255}};
  for (const std::string kind : {"palette", "grey", "grey-alpha", "deep", "deep-alpha", "interlaced"}) {
    EXPECT_EQ(decodePng(sample(kind + ".png")), expected) << kind;
  }
  const std::string png = encodePng(expected);
  EXPECT_EQ(decodePng(png), expected);
  EXPECT_THROW(static_cast<void>(decodePng(png, 1)), MediaError);
  EXPECT_THROW(static_cast<void>(decodePng(png.substr(0, 45))), MediaError);
}

TEST(Media, ASoundKeepsItsPitchLevelAndLength) {
  for (const char* name : {"tone.ogg", "tone-24-bit.wav"}) {
    const std::vector<float> stereo = decodeAudio(sample(name), 48000);
    EXPECT_NEAR(static_cast<double>(stereo.size()), 24000, 200) << name;
    EXPECT_NEAR(std::ranges::max(stereo), 0.5, 0.05) << name;
    EXPECT_GT(std::ranges::max(std::span(stereo).last(400)), 0.3) << name;
    int cycles = 0;
    for (std::size_t at = 4800; at < 14400; at += 2)
      cycles += stereo.at(at) < 0 && stereo.at(at + 2) >= 0 ? 1 : 0;
    EXPECT_NEAR(cycles, 44, 1) << name;
    EXPECT_THROW(static_cast<void>(decodeAudio(sample(name), 48000, 0)), MediaError);
  }
  EXPECT_NEAR(decodeAudio(encodeWav(std::vector(200, 0.25F), 48000), 48000).at(100), 0.25, 1e-4);
}

}  // namespace
}  // namespace echoes::platform
