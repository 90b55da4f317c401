#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/geometry.hpp"
#include "world/tiles.hpp"

namespace echoes::world {

/// Beside each kind: what `Event::at`, `value`, `on` and `echo` hold. Otherwise `at` is the player's feet.
enum class EventKind : std::uint8_t {
  Jump,
  Land,      ///< value: the speed of the fall; on: onto an echo
  Death,     ///< on: by spikes, not by a fall
  Cast,      ///< the echo's feet; value: its slot; echo: its kind
  Fade,      ///< the echo's feet; value: its slot; on: the player woke in it; echo: its kind
  Plate,     ///< the nearest such plate's floor; value: its letter; on: pressed, not released
  Door,      ///< the nearest such door's centre; value: its letter; on: opened, not closed
  Crack,     ///< the stone's centre
  Crumble,   ///< the stone's centre
  Waystone,  ///< its floor
  Ember,     ///< its centre
  Clear,
  Blink,   ///< where the echo was; value: its slot; echo: its kind. It has come to a cut
  Shadow,  ///< the echo's feet; value: its slot; on: thrown, not lost; echo: its kind
  Mist,    ///< on: entered, not left
  Flame,   ///< on: lit or lit afresh, not gone out; value: the steps that it had left
  Rift,    ///< where the player went in; on: they woke in an echo, and it was not dark; value: its slot
};

[[nodiscard]] constexpr std::string_view nameOf(EventKind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"jump", "land", "death", "cast", "fade", "plate", "door", "crack", "crumble", "waystone", "ember",
       "clear", "blink", "shadow", "mist", "flame", "rift"});
  return kNames[static_cast<std::size_t>(kind)];
}

struct Event {
  EventKind kind = EventKind::Jump;
  Point at;
  int value = 0;
  bool on = false;
  EchoKind echo;

  [[nodiscard]] Letter letter() const { return static_cast<Letter>(value); }
  bool operator==(const Event&) const = default;
};

/// What happened during one step. Make one and pass it to every step.
class Events {
 public:
  /// Three bodies on two stones each, four letters and everything else at once come to 37.
  static constexpr int kCapacity = 40;

  void add(Event event) {
    if (size_ < kCapacity) events_[size_++] = event;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] const Event* begin() const { return events_.data(); }
  [[nodiscard]] const Event* end() const { return events_.data() + size_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool has(EventKind kind) const {
    for (int index = 0; index < size_; ++index) {
      if (events_[index].kind == kind) return true;
    }
    return false;
  }

 private:
  int size_ = 0;
  std::array<Event, kCapacity> events_{};
};

}  // namespace echoes::world
