#pragma once

#include <SDL.h>

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "platform/input/event.hpp"
#include "platform/pacing.hpp"
#include "platform/subsystem.hpp"

namespace echoes::platform {

/// Every pad that is plugged in, now or later.
class Pads {
 public:
  /// Adds what this event means, if it is about a pad.
  void translate(const SDL_Event& event, std::vector<Event>& events);
  /// See `Machine::rumble`.
  void rumble(float strength, Duration length);

 private:
  struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device;
    PadMake make = PadMake::Xbox;
    base::FlagSet<PadButton, std::uint32_t> down;
  };

  void plugIn(int deviceIndex);
  void moveAxis(const SDL_ControllerAxisEvent& motion, std::vector<Event>& events);
  void setButton(PadId id, PadButton button, bool down, std::vector<Event>& events);
  void use(std::optional<PadId> id);

  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  std::map<PadId, Pad> pads_;
  /// The one pressed last, unless a key has been pressed since.
  std::optional<PadId> inUse_;
};

}  // namespace echoes::platform
