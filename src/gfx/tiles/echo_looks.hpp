#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gfx/paint/image.hpp"
#include "gfx/paint/ramp.hpp"
#include "world/tiles.hpp"

namespace echoes::gfx {

/// A kind of echo. Its body, crest, preview, trail and gauge are painted from this.
struct EchoLook {
  /// What an artist calls it, and the slot of its body.
  std::string name;
  Ramp ramp;
  /// What it has for a flame, at most 6 x 8 and with no outline. Empty for a plain echo.
  Image crest;
  /// The same on its gauge, 3 x 4.
  Image gaugeCrest;
  /// Such as "mirrored and reversed". `echoLooks` fills it in.
  std::string about;
};

/// A plain echo's, and then one for each set of the tiles that give a look. An echo that several have changed
/// has the darks of the first, the lights of the last and all their crests. Slots with a frame for each keep
/// this order.
[[nodiscard]] std::span<const EchoLook> echoLooks();
/// An index into `echoLooks`.
[[nodiscard]] int echoLookOf(world::EchoKind kind);
[[nodiscard]] inline const Ramp& rampOfEcho(world::EchoKind kind) {
  return echoLooks()[echoLookOf(kind)].ramp;
}
/// For the line that tells an artist of such frames: "an echo; a reflection", each with this ending.
[[nodiscard]] std::string listOfEchoLooks(std::string_view ending = {});

}  // namespace echoes::gfx
