#include "platform/input/pads.hpp"

#include <algorithm>
#include <array>

#include "platform/input/unknown_pads.hpp"
#include "platform/page/pads.hpp"
#include "platform/page/sound.hpp"

namespace echoes::platform {
namespace {

constexpr Duration kLongestRumble = std::chrono::seconds(1);

/// One direction of an axis, as a button. It lets go well below where it presses, so it cannot chatter.
struct HalfAxis {
  SDL_GameControllerAxis axis;
  int sign;
  PadButton button;
  int pressPercent;
};
constexpr int kHysteresisPercent = 15;

/// Up and down take more, so that a run with a sloppy thumb does not drop through a ledge.
constexpr auto kHalfAxes = std::to_array<HalfAxis>({
    {SDL_CONTROLLER_AXIS_LEFTX, -1, PadButton::StickLeft, 40},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, PadButton::StickRight, 40},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, PadButton::StickUp, 65},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, PadButton::StickDown, 65},
    {SDL_CONTROLLER_AXIS_RIGHTX, -1, PadButton::RightStickLeft, 40},
    {SDL_CONTROLLER_AXIS_RIGHTX, 1, PadButton::RightStickRight, 40},
    {SDL_CONTROLLER_AXIS_RIGHTY, -1, PadButton::RightStickUp, 65},
    {SDL_CONTROLLER_AXIS_RIGHTY, 1, PadButton::RightStickDown, 65},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, PadButton::LeftTrigger, 30},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, PadButton::RightTrigger, 30},
});

std::optional<PadButton> padButtonOf(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return PadButton::South;
    case SDL_CONTROLLER_BUTTON_B: return PadButton::East;
    case SDL_CONTROLLER_BUTTON_X: return PadButton::West;
    case SDL_CONTROLLER_BUTTON_Y: return PadButton::North;
    case SDL_CONTROLLER_BUTTON_BACK: return PadButton::Select;
    case SDL_CONTROLLER_BUTTON_START: return PadButton::Start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::LeftStickClick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::RightStickClick;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::RightShoulder;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::Right;
    default: return std::nullopt;
  }
}

PadMake makeOf(SDL_GameController* device) {
  switch (SDL_GameControllerGetType(device)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadMake::Nintendo;
    default: break;
  }
  const char* name = SDL_JoystickName(SDL_GameControllerGetJoystick(device));
  return makeOfPadNamed(name ? name : "");
}

}  // namespace

void Pads::translate(const SDL_Event& event, std::vector<Event>& events) {
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
      if (!guessMapping(event.jdevice.which)) break;
      plugIn(event.jdevice.which);
      events.emplace_back(UnknownPadEvent{});
      break;
    case SDL_CONTROLLERDEVICEADDED: plugIn(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (pads_.erase(event.cdevice.which) > 0) events.emplace_back(PadUnpluggedEvent{event.cdevice.which});
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (const auto button = padButtonOf(event.cbutton.button)) {
        setButton(event.cbutton.which, *button, event.type == SDL_CONTROLLERBUTTONDOWN, events);
      }
      break;
    case SDL_CONTROLLERAXISMOTION: moveAxis(event.caxis, events); break;
    case SDL_KEYDOWN: use(std::nullopt); break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) use(std::nullopt);
      break;
    default: break;
  }
}

void Pads::rumble(float strength, Duration length) {
  if (!inUse_ || !pads_.contains(*inUse_)) return;
  strength = std::clamp(strength, 0.0F, 1.0F);
  const auto level = static_cast<Uint16>(strength * SDL_MAX_UINT16);
  // To SDL, a length of 0 is for ever.
  const auto bounded = std::chrono::floor<std::chrono::milliseconds>(
      std::clamp<Duration>(length, std::chrono::milliseconds(1), kLongestRumble));
  page::rumble(strength, bounded);
  SDL_GameControllerRumble(pads_.at(*inUse_).device.get(), level, level,
                           static_cast<Uint32>(bounded.count()));
}

void Pads::plugIn(int deviceIndex) {
  Pad pad{{SDL_GameControllerOpen(deviceIndex), &SDL_GameControllerClose}};
  if (!pad.device) return;
  pad.make = makeOf(pad.device.get());
  const PadId id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad.device.get()));
  pads_.try_emplace(id, std::move(pad));
}

void Pads::moveAxis(const SDL_ControllerAxisEvent& motion, std::vector<Event>& events) {
  if (!pads_.contains(motion.which)) return;
  for (const HalfAxis& half : kHalfAxes) {
    if (half.axis != motion.axis) continue;
    const int percent = half.sign * motion.value * 100 / SDL_JOYSTICK_AXIS_MAX;
    const int slack = pads_.at(motion.which).down.has(half.button) ? kHysteresisPercent : 0;
    setButton(motion.which, half.button, percent >= half.pressPercent - slack, events);
  }
}

void Pads::setButton(PadId id, PadButton button, bool down, std::vector<Event>& events) {
  const auto found = pads_.find(id);
  if (found == pads_.end() || found->second.down.has(button) == down) return;
  Pad& pad = found->second;
  if (down) {
    pad.down.add(button);
    use(id);
    page::notePadInUse();
    page::wakeSound();
  } else {
    pad.down.remove(button);
  }
  events.emplace_back(PadEvent{button, down, id, pad.make});
}

void Pads::use(std::optional<PadId> id) {
  if (id != inUse_) rumble(0, {});
  inUse_ = id;
}

}  // namespace echoes::platform
