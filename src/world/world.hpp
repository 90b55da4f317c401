#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "world/breaking_stones.hpp"
#include "world/echo.hpp"
#include "world/keys.hpp"
#include "world/level.hpp"
#include "world/recorder.hpp"
#include "world/warmth.hpp"

namespace echoes::world {

/// Which rules are played by: the assists that change them, and their version.
struct RuleSettings {
  bool harmlessSpikes = false;
  RulesVersion version = kNewestRules;

  bool operator==(const RuleSettings&) const = default;
};

/// An index into `World::echoes`.
using EchoSlot = int;
inline constexpr EchoSlot kNoEcho = -1;

struct Player {
  Point feet;
  Point velocity;
  /// See `Pose::depth`.
  int depth = 0;
  /// The steps left in which a jump works with nothing underfoot.
  Steps coyote = 0;
  /// The steps left in which an earlier press of jump still counts.
  Steps jumpBuffer = 0;
  EchoSlot carrier = kNoEcho;
  State state = State::Ground;
  Facing facing = Facing::Right;
  /// Has jumped, and has not landed or pressed down since, so an echo may catch them.
  bool catchable = false;
  /// Those of the next pose to be recorded.
  PoseMarks marks;
  /// Mist and rifts act as they are entered.
  bool inMist = false;
  bool inRift = false;
  /// This step ended with waking in an echo.
  bool woken = false;
  /// The steps for which they stay lit, counting this one.
  Steps flame = 0;

  [[nodiscard]] bool riding() const { return carrier != kNoEcho; }
  [[nodiscard]] Pose pose() const { return {feet, facing, state, depth, marks}; }
  bool operator==(const Player&) const = default;
};

/// What a respawn goes back to.
struct Checkpoint {
  /// The start, or the waystone touched last.
  Cell cell;
  int casts = 0;
  bool ember = false;

  bool operator==(const Checkpoint&) const = default;
};

/// Everything that changes as a level is played. A copy is a complete snapshot.
struct World {
  Player player;
  /// The steps played. It runs on through respawns.
  Steps clock = 0;
  int casts = 0;
  Checkpoint checkpoint;
  /// An echo keeps its slot for life. The echo in the other slot, if any, is older.
  EchoSlot newestEcho = kMaxEchoes - 1;
  Keys previousKeys;
  Letters heldPlates;
  Letters openDoors;
  /// The ember has been taken.
  bool ember = false;
  RuleSettings settings;
  Warmth warmth;
  /// That of the step before, for `changesOfIce`.
  Warmth previousWarmth;
  std::array<Echo, kMaxEchoes> echoes{};
  Recorder recorder;
  BreakingStones stones;

  /// Dead or cleared: steps no longer change it.
  [[nodiscard]] bool over() const { return player.state >= State::Dead; }
  /// Both slots, alive or not.
  [[nodiscard]] std::array<EchoSlot, kMaxEchoes> slotsOldestFirst() const {
    return {1 - newestEcho, newestEcho};
  }
  /// The older of those that live, or `kNoEcho`.
  [[nodiscard]] EchoSlot oldestEcho() const {
    for (const EchoSlot slot : slotsOldestFirst()) {
      if (echoes[slot].alive()) return slot;
    }
    return kNoEcho;
  }
  bool operator==(const World&) const = default;
};
static_assert(std::is_trivially_copyable_v<World> && kMaxEchoes == 2);

/// A fresh world with the player on the start.
[[nodiscard]] World makeWorld(const Level& level, RuleSettings settings = {});
/// A fresh world with the player on a checkpoint, whose cell must be inside the map.
[[nodiscard]] World makeWorldAt(Checkpoint checkpoint, RuleSettings settings = {});
/// A fresh world at this one's checkpoint. It takes no step, and the clock runs on.
[[nodiscard]] World respawned(const World& world);

/// Covers every field that can matter later but the rules' version, and is the same on every platform.
[[nodiscard]] std::uint64_t hashOf(const World& world);

}  // namespace echoes::world
