#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "world/level.hpp"
#include "world/recorder.hpp"

namespace echoes::world {

/// Where an echo goes, one pose a step.
struct EchoPath {
  /// At least 1.
  int length = 0;
  EchoKind kind;
  /// It ends early, against a veil.
  bool veiled = false;
  Recorder::Poses poses{};

  [[nodiscard]] std::span<const Pose> all() const { return std::span(poses).first(length); }
  [[nodiscard]] Pose last() const { return poses[length - 1]; }
  /// What an echo shows at an age: it replays the path, and then holds its last pose.
  [[nodiscard]] Pose at(Steps age) const { return poses[std::min(age, length - 1)]; }
  /// The steps that an echo on this path lives.
  [[nodiscard]] Steps lifetime() const { return length + kHoldSteps; }
  bool operator==(const EchoPath&) const = default;
};

/// The tile of this kind that would change a cast made with the feet here: the nearest in reach.
[[nodiscard]] std::optional<Cell> castTileInReach(const Level& level, const CastTile& kind, Point feet);
/// What a cast made with the feet here would be.
[[nodiscard]] EchoKind kindOfCastAt(const Level& level, Point feet);

/// Changes poses by the rule of the tile in this cell. One that the rule sends far above or below the map
/// stays a tile outside it, where a step can still ask what it touches.
void applyCastRule(const Level& level, const CastRule& rule, Cell cell, std::span<Pose> poses);

/// Fills `path` with what a cast made with the feet here would do. The cast and its preview both use it.
void traceEchoPath(const Level& level, const Recorder& recorder, Point feet, EchoPath& path);

/// Whether a body centred at `x` is over the top of an echo centred at `echoX`.
[[nodiscard]] constexpr bool isOverTop(Units x, Units echoX) {
  constexpr Units kReach = (kEchoTopWidth + kBodyWidth) / 2;
  return -kReach < x - echoX && x - echoX < kReach;
}

struct Echo {
  /// The steps left, counting this one. At 0 it is gone, and its other fields mean nothing.
  Steps life = 0;
  /// 0 on the step of the cast.
  Steps age = 0;
  Pose pose;
  /// Where it was a step ago, or where it appeared or blinked to.
  Point previousFeet;
  /// The plates that its pose holds: none once it is gone.
  Letters plates;
  /// How far its top reaches in lamplight. Empty in the dark, and once it is gone.
  Stretch shadow;
  EchoPath path;

  [[nodiscard]] bool alive() const { return life > 0; }
  /// False once it shows its last pose.
  [[nodiscard]] bool replaying() const { return alive() && age < path.length - 1; }
  /// Whether this step gave it a new pose.
  [[nodiscard]] bool moved() const { return age < path.length; }
  /// Whether this step took it across a cut.
  [[nodiscard]] bool blinked() const { return alive() && age > 0 && moved() && pose.cut(); }
  /// Rounded up, so that a living echo never shows 0.
  [[nodiscard]] int secondsLeft() const { return (life + kStepsPerSecond - 1) / kStepsPerSecond; }
  /// The height at which a rider's feet rest.
  [[nodiscard]] Units top() const { return pose.feet().y - kBodyHeight; }
  /// Whether a body centred here is over its top or its shadow.
  [[nodiscard]] bool isUnder(Units x) const {
    return isOverTop(x, pose.feet().x) ||
           (!shadow.empty() && x + kBodyHalfWidth > shadow.left && x - kBodyHalfWidth < shadow.right);
  }
  bool operator==(const Echo&) const = default;
};

}  // namespace echoes::world
