#pragma once

#include <optional>
#include <vector>

#include "gfx/actors/actor_animator.hpp"
#include "gfx/actors/cast_guides.hpp"
#include "gfx/effects/door_motion.hpp"
#include "gfx/effects/event_effects.hpp"
#include "gfx/view/camera.hpp"
#include "gfx/view/level_renderer.hpp"

namespace echoes::gfx {

struct ViewOptions {
  bool shake = true;
  bool flashes = true;
  bool highContrast = false;
  /// The trail, the preview of a cast and the threads from plates to doors.
  bool guides = true;
  bool rewinding = false;
  /// The spirit wears the crown of embers.
  bool crowned = false;
  /// How far the camera is to look from where it would be, in pixels. It eases there, and stays on the map.
  Pixel lookAround;
  /// Where the player's best run was at this step.
  std::optional<world::Pose> bestRun;
};

/// A level as it is played: everything on screen but the HUD. It never feeds back into the rules.
class WorldView {
 public:
  /// The art and the level must outlive it.
  WorldView(const Art& art, const world::Level& level, Theme theme, const world::World& world,
            Rect screen = kScreen);

  /// They hold until set again. Set them before `advance`.
  void setOptions(const ViewOptions& options) { options_ = options; }

  /// The camera cuts to that of the room whose checkpoint the world has, and follows as that changes.
  void setFramings(std::vector<Framing> framings);

  void setDecor(LevelDecor decor);
  [[nodiscard]] const DecorView& decor() const { return renderer_.decor(); }
  [[nodiscard]] DecorView& decor() { return renderer_.decor(); }

  /// One sixtieth of a second passes, and the world is now this. Keep calling it, with no events, while the
  /// world is dead, cleared or being rewound. It notices a respawn or any other jump in time by itself.
  void advance(const world::World& world, const world::Events& events = {});
  /// Shows this world at once, with the camera on it and no particles left over.
  void cutTo(const world::World& world);

  /// Covers the screen. `fraction` is 0 at the world before the last `advance`, and 1 at the world after it.
  void draw(Canvas& target, float fraction = 1) const;
  /// The entire map at full size, from its row of pixels `top` down as far as the canvas goes. So a huge one
  /// can be drawn in bands, which join.
  void drawWhole(Canvas& target, int top = 0) const;

  /// The part of the map that is on screen, in pixels.
  [[nodiscard]] Rect visible() const { return camera_.view(); }
  /// The furthest that `lookAround` can usefully reach from here: x and y to `right()` and `bottom()`.
  [[nodiscard]] Rect lookRange() const { return camera_.lookRange(); }
  [[nodiscard]] Pixel onScreen(world::Point point) const { return pixelOf(point) - visible().corner(); }

 private:
  void snapTo(const world::World& world);
  [[nodiscard]] std::optional<Framing> framingIn(const world::World& world) const;
  /// The canvas shows `picture`, or a band of it.
  void drawOn(const WorldCanvas& canvas, Rect picture, float fraction, bool vignette) const;

  const world::Level* level_;
  Rect screen_;
  LevelRenderer renderer_;
  Guides guides_;
  EventEffects effects_;
  ActorAnimator animator_;
  std::vector<Framing> framings_;
  Camera camera_;
  std::array<DoorMotion, world::kAllLetters.size()> doors_;
  world::World world_;
  ViewOptions options_;
  std::optional<world::Pose> bestRunBefore_;
  std::optional<world::Pose> bestRun_;
  int time_ = 0;
  /// How strongly rewinding shows, 0..1.
  float wash_ = 0;
};

}  // namespace echoes::gfx
