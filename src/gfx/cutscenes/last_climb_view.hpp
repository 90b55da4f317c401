#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gfx/actors/actor_animator.hpp"
#include "gfx/cutscenes/cutscene_parts.hpp"
#include "gfx/cutscenes/great_lantern.hpp"
#include "gfx/cutscenes/summit.hpp"
#include "gfx/effects/event_effects.hpp"
#include "gfx/view/camera.hpp"
#include "gfx/view/level_renderer.hpp"

namespace echoes::gfx {

/// The echo of one of the player's first clears, in the last climb.
struct PastEcho {
  /// Of its level. Empty where there is no room to show it.
  std::string name;
  /// The side of it on which that is written.
  world::Facing nameSide = world::Facing::Right;
  Theme theme = base::kDefaultTheme;
  /// The ground of its level that it ran on, which shows faintly as it passes.
  std::vector<Rect> ground;
  world::Pose before;
  world::Pose pose;
  /// The steps since it appeared, and since it came to its place. Each is negative until then.
  world::Steps age = -1;
  world::Steps rested = -1;
};

/// All that is seen of the last climb at one step.
struct ClimbState {
  /// It has the player. The echoes are not in it.
  world::World world;
  std::array<PastEcho, summit::kLevelsBelow> echoes;
  /// One more, which catches a player who falls.
  PastEcho catcher;
  /// The steps since the player last cast.
  std::optional<world::Steps> sinceCast;
  /// They are on the summit, and the lantern is within their world.
  bool onTop = false;
  /// A shaft of light shows them where to stand.
  bool beckons = false;
  std::optional<world::Steps> sinceLit;
};

/// The last climb on the screen. It opens on the lantern, sinks to the player, and keeps the lantern in
/// sight.
class LastClimbView {
 public:
  struct Options {
    bool highContrast = false;
    bool crowned = false;
  };

  /// The art and the level must outlive it.
  LastClimbView(const Art& art, const world::Level& level, const world::World& world);

  /// A step has passed. With `hurry`, the opening is soon over.
  void advance(const ClimbState& state, const world::Events& events, bool hurry);
  /// Covers `kScreen`. `state` is that of the last `advance`, and `fraction` is as for `WorldView`.
  void draw(Canvas& target, const ClimbState& state, float fraction, Options options) const;

  [[nodiscard]] bool opening() const;
  /// The part of the map that is on screen, in pixels.
  [[nodiscard]] Rect visible(float fraction = 1) const;

 private:
  [[nodiscard]] GreatLantern lanternIn(Rect view, const ClimbState& state) const;
  [[nodiscard]] std::vector<EchoFigure> figuresOf(const ClimbState& state, float fraction) const;

  const Art* art_;
  Backdrop backdrop_;
  Foreground crags_;
  /// For high contrast.
  LevelRenderer plain_;
  EventEffects effects_;
  ActorAnimator animator_;
  std::array<Gait, summit::kLevelsBelow> gaits_;
  Camera camera_;
  int time_ = 0;
  /// How far the opening has gone, in its steps, before the last step and after it.
  int openedBefore_ = 0;
  int opened_ = 0;
};

}  // namespace echoes::gfx
