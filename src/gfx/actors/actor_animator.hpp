#pragma once

#include <vector>

#include "gfx/actors/figures.hpp"
#include "gfx/actors/gait.hpp"
#include "gfx/view/lightmap.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// The spirit and its echoes as they are seen to move: between steps, leaning, squashing and fading.
class ActorAnimator {
 public:
  /// Everyone is where this world has them, at rest.
  explicit ActorAnimator(const world::World& world);

  void advance(const world::World& world, const world::Events& events);
  /// The spirit gathers out of the air over the next few steps.
  void reappear() { appearing_ = Art::kDissolveStages - 1; }
  /// Where the spirit drifts once it has cleared the level.
  void setGoal(Vec2 floor) { goal_ = floor; }

  /// `fraction` is 0 before the last `advance` and 1 after it.
  [[nodiscard]] Vec2 spiritFeet(float fraction) const {
    return between(spirit_.before, spirit_.now, fraction);
  }
  /// Of the echo that lives in this slot.
  [[nodiscard]] Vec2 echoFeet(world::EchoSlot slot, float fraction) const {
    return between(echoes_[slot].body.before, echoes_[slot].body.now, fraction);
  }
  /// What the tiles show with everyone where they are drawn, but for the motion of doors.
  [[nodiscard]] TileState tileState(const world::Level& level, const world::World& world,
                                    float fraction) const;
  void addLights(float fraction, std::vector<Light>& lights) const;
  void draw(const WorldCanvas& canvas, const world::World& world, float fraction, bool crowned) const;

 private:
  /// What is remembered of one body from step to step.
  struct BodyMotion {
    Vec2 before;
    Vec2 now;
    world::Pose pose;
    float lean = 0;
    float leanSpeed = 0;
    float flame = 1;
    Stance stance = Stance::Stand;

    BodyMotion() = default;
    explicit BodyMotion(world::Pose at) : before(vecOf(at.feet())), now(before), pose(at) {}
    void moveTo(world::Pose next, Stance nextStance);
    /// If no body could get there in so many steps, its next move starts there, and it is not seen on the
    /// way.
    void skipLeapTo(world::Pose next, world::Steps steps);
    [[nodiscard]] Figure figure(float fraction, int time) const;
  };
  struct EchoMotion {
    BodyMotion body;
    world::EchoKind kind;
    bool alive = false;
    /// Steps since it faded.
    int gone = world::kStepsPerSecond;
    /// The world's clock as it was cast.
    world::Steps born = 0;
    /// The spirit's, for each pose of its path. Its own gait takes over while it holds.
    std::vector<Stance> stances;
    Gait gait;
  };

  void moveSpirit(const world::World& world, const world::Events& events);
  void moveEcho(const world::World& world, world::EchoSlot slot);
  [[nodiscard]] Figure spiritFigure(const world::World& world, float fraction, int time) const;

  BodyMotion spirit_;
  Gait gait_;
  StanceRecorder stances_;
  std::array<EchoMotion, world::kMaxEchoes> echoes_;
  /// The last echo to fade, whose slot a new one may already have.
  EchoMotion fading_;
  /// The world's, at the last `advance`.
  world::Steps clock_ = 0;
  world::EchoSlot carrier_ = world::kNoEcho;
  /// How far below its true place the spirit is drawn, after an echo has caught it.
  float sag_ = 0;
  /// Steps since it died or cleared the level.
  int over_ = 0;
  int appearing_ = 0;
  Vec2 goal_;
  /// A taken ember trails the spirit.
  Vec2 emberBefore_;
  Vec2 ember_;
};

}  // namespace echoes::gfx
