#include "gfx/actors/gait.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "gfx/paint/rect.hpp"

namespace echoes::gfx {
namespace {

constexpr world::Steps kSquashSteps = 5;
constexpr world::Steps kFlareSteps = 7;
constexpr world::Steps kCastingSteps = 16;
/// Frames go by distance, so that feet do not slide.
constexpr world::Units kRunFrameLength = 3 * world::kRunSpeed;
constexpr world::Steps kFidgetAfter = 40;
/// It sits down just as its whole recording has become a wait.
constexpr world::Steps kSitAfter = world::kRecordingSteps;
constexpr world::Steps kDozeAfter = 10 * world::kStepsPerSecond;
constexpr world::Steps kBreathSteps = 160;

Stance waitingStance(world::Steps idle) {
  using enum Stance;
  constexpr std::array kFidgets{Glance, Glance,   Glance, Stand,    FootDown, FootUp,   FootDown,
                                FootUp, FootDown, FootUp, FootDown, FootUp,   FootDown, Stand};
  if (idle < kFidgetAfter) return Stand;
  if (idle < kSitAfter) return kFidgets[(idle - kFidgetAfter) * kFidgets.size() / (kSitAfter - kFidgetAfter)];
  if (idle < kDozeAfter) return idle % kBreathSteps < 7 ? Doze : Sit;
  return (idle - kDozeAfter) % kBreathSteps < kBreathSteps / 2 ? Doze : Nod;
}

Stance ridingStance(world::Steps idle) {
  constexpr std::array kSway{Stance::Ride, Stance::RideBack, Stance::Ride, Stance::RideForward};
  return kSway[idle / 10 % kSway.size()];
}

bool isRiding(world::Pose pose) { return pose.state() == world::State::Ground && pose.depth() > 0; }

std::vector<Stance> stancesAlong(std::span<const world::Pose> poses) {
  std::vector<Stance> stances;
  Gait gait(poses.empty() ? world::Pose{} : poses.front());
  for (const world::Pose pose : poses) {
    gait.follow(pose);
    stances.push_back(gait.stance());
  }
  return stances;
}

/// Whether the rules that changed such an echo put its last pose first.
bool isPlayedBackwards(world::EchoKind kind) {
  std::array<world::Pose, 2> probe{{{}, {{}, world::Facing::Right, world::State::Air, 0}}};
  for (const auto& [tile, rule] : world::kCastTiles) {
    if (kind.has(tile)) rule.change(probe, {});
  }
  return probe.front().state() == world::State::Air;
}

}  // namespace

void Gait::advance(world::Pose next, world::Units walked) {
  const bool sameState = next.state() == pose_.state();
  const bool still = walked == 0 && sameState && next.facing() == pose_.facing();
  rising_ = next.feet().y < pose_.feet().y;
  running_ = std::abs(walked) > world::kRunSpeed / 2;
  stride_ = walked == 0 ? 0 : stride_ + (next.facing() == world::Facing::Left ? -walked : walked);
  settled_ = sameState ? std::min(settled_ + 1, world::kStepsPerSecond) : 0;
  sinceCast_ = std::min(sinceCast_ + 1, world::kStepsPerSecond);
  idle_ = still ? idle_ + 1 : 0;
  if (idle_ == kDozeAfter + kBreathSteps) idle_ = kDozeAfter;
  pose_ = next;
}

void Gait::follow(world::Pose next) {
  advance(next, isRiding(next) || next.cut() ? 0 : next.feet().x - pose_.feet().x);
}

void Gait::cast() { sinceCast_ = idle_ = 0; }

Stance Gait::stance() const {
  if (sinceCast_ < kCastingSteps) return sinceCast_ < kFlareSteps ? Stance::Flare : Stance::Release;
  if (pose_.state() == world::State::Air) {
    if (!rising_) return Stance::Fall;
    return settled_ < kSquashSteps ? Stance::Stretch : Stance::Rise;
  }
  if (settled_ < kSquashSteps) return Stance::Squash;
  if (running_) return runStance(floorDiv(stride_, kRunFrameLength));
  if (stride_ != 0) return floorDiv(stride_, 2 * kRunFrameLength) % 2 == 0 ? Stance::StepA : Stance::StepB;
  return isRiding(pose_) ? ridingStance(idle_) : waitingStance(idle_);
}

StanceRecorder::StanceRecorder(const world::World& world) : recorded_(world.recorder), clock_(world.clock) {
  world::Recorder::Poses poses;
  recorded_.copyTo(poses);
  stances_ = stancesAlong(std::span(poses).first(recorded_.size()));
}

void StanceRecorder::advance(const world::World& world, Stance stance) {
  clock_ = world.clock;
  if (world.recorder == recorded_) return;
  recorded_.record(world.recorder[world.recorder.size() - 1]);
  if (world.recorder != recorded_) {
    *this = StanceRecorder(world);
    return;
  }
  if (stances_.size() == world::Recorder::kCapacity) stances_.erase(stances_.begin());
  stances_.push_back(stance);
}

std::vector<Stance> StanceRecorder::stancesOf(const world::Echo& echo, const world::World& world) const {
  const bool backwards = isPlayedBackwards(echo.path.kind);
  const bool seen = echo.age == 0 && world.clock == clock_ + 1 && std::ssize(stances_) >= echo.path.length;
  std::vector<Stance> stances = stances_;
  if (!seen) {
    std::vector<world::Pose> poses(echo.path.all().begin(), echo.path.all().end());
    if (backwards) std::ranges::reverse(poses);
    stances = stancesAlong(poses);
  }
  if (backwards) std::ranges::reverse(stances);
  stances.resize(echo.path.length);
  return stances;
}

}  // namespace echoes::gfx
