#pragma once

#include <cstdint>

namespace echoes::platform::page {

enum class SoundState : std::uint8_t {
  Playing,
  /// The browser asks for no samples: before the first tap, in a hidden tab, or during a telephone call.
  Held,
  /// For good, so the device must be opened again.
  Closed,
};

/// Call once a device is open. The page then keeps it silent while the tab is hidden, and playing otherwise.
void watchSound();
/// Of an open device. Outside a browser it is always playing.
[[nodiscard]] SoundState soundState();
/// Call at a pad's press. The page hears keys, clicks and taps itself.
void wakeSound();
/// True once, if the browser has not taken a pad's press as leave to play sound.
[[nodiscard]] bool takeSoundRefusal();
/// On an iPhone, a page that plays music is heard whatever the ring switch says, and stops other music. One
/// that does not obeys the switch, and is mixed with the player's own.
void setPlaysMusic(bool plays);

}  // namespace echoes::platform::page
