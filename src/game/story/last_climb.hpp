#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/play/event_feedback.hpp"
#include "game/story/climb_echoes.hpp"

namespace echoes::game {

/// What the player has to do next.
enum class ClimbAim : std::uint8_t {
  /// Cast, to call the echoes of this landing's flight.
  Call,
  Climb,
  /// Stand still on an echo that carries.
  Ride,
  /// On the summit: wait for all to come, stand on the middle one, be lifted, and jump.
  Wait,
  Mount,
  Rise,
  Leap,
  /// In the lantern: cast.
  Light,
  Done,
};

/// The last climb, with no screen and no speakers. The player moves by the real rules. Those know of two
/// echoes, so each step they are given the two that are nearest the player's feet. A cast calls first clears
/// in place of the recording, and a player who falls is caught and carried back.
class LastClimb {
 public:
  LastClimb();

  /// Each call uses the clears as they are then.
  void step(world::Keys keys, std::span<const FirstClear> clears);
  /// Carries the player back to the last landing that they stood on.
  void retry();

  [[nodiscard]] const world::Level& level() const { return level_; }
  [[nodiscard]] const gfx::ClimbState& state() const { return state_; }
  /// Those of the last step.
  [[nodiscard]] const world::Events& events() const { return events_; }
  [[nodiscard]] const std::vector<SoundCue>& cues() const { return cues_; }
  /// An index into `climb::kFlights`: that of the last landing.
  [[nodiscard]] int flight() const { return flight_; }
  [[nodiscard]] ClimbAim aim() const;

 private:
  struct Rescue {
    gfx::Vec2 from;
    world::Steps steps = 0;
  };

  void cast(std::span<const FirstClear> clears);
  void moveEchoes();
  void movePlayer(world::Keys keys);
  [[nodiscard]] std::vector<int> nearestEchoes() const;
  void noteFooting();
  void beginRescue();
  void carryBack();
  void settleOnWick();
  /// Moves the player with no regard to the rules.
  void place(gfx::Vec2 feet, world::State state, int depth);
  [[nodiscard]] gfx::Vec2 foothold() const;

  world::Level level_;
  gfx::ClimbState state_;
  ClimbEchoes echoes_;
  world::Events events_;
  std::vector<SoundCue> cues_;
  world::Keys held_;
  int flight_ = 0;
  std::optional<int> ridden_;
  /// Where a rescue ends: on this echo or, with none, on that stone.
  std::optional<int> lastEcho_;
  gfx::Pixel lastStone_;
  std::optional<Rescue> rescue_;
  bool inLantern_ = false;
};

}  // namespace echoes::game
