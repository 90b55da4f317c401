#include "platform/input/unknown_pads.hpp"

#include <SDL.h>

#include <array>
#include <memory>
#include <string>

namespace echoes::platform {
namespace {

/// Only the first two axes are taken: what the others are differs from pad to pad, and some rest at one end.
constexpr const char* kCommonLayout =
    ",Unknown pad,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,leftx:a0,lefty:a1,"
    "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
constexpr const char* kWithTriggers =
    "lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11,";
constexpr const char* kWithoutTriggers = "back:b6,start:b7,leftstick:b8,";
constexpr int kButtonsWithTriggers = 10;

/// Pedals, levers and a laptop's tilt sensor would hold a direction for ever.
bool looksLikeAPad(SDL_Joystick* device) {
  const SDL_JoystickType type = SDL_JoystickGetType(device);
  return type != SDL_JOYSTICK_TYPE_WHEEL && type != SDL_JOYSTICK_TYPE_THROTTLE &&
         SDL_JoystickNumButtons(device) >= 2;
}

}  // namespace

bool guessMapping(int deviceIndex) {
  if (SDL_IsGameController(deviceIndex) == SDL_TRUE) return false;
  const std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> device(SDL_JoystickOpen(deviceIndex),
                                                                           &SDL_JoystickClose);
  if (!device || !looksLikeAPad(device.get())) return false;

  SDL_JoystickGUID model = SDL_JoystickGetGUID(device.get());
  // These hold a checksum of the name, and SDL looks mappings up without it.
  model.data[2] = model.data[3] = 0;
  std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> guid{};
  SDL_JoystickGetGUIDString(model, guid.data(), guid.size());
  const bool hasTriggers = SDL_JoystickNumButtons(device.get()) >= kButtonsWithTriggers;
  const std::string mapping =
      std::string(guid.data()) + kCommonLayout + (hasTriggers ? kWithTriggers : kWithoutTriggers);
  return SDL_GameControllerAddMapping(mapping.c_str()) >= 0;
}

}  // namespace echoes::platform
