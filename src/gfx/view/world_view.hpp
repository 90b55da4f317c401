#pragma once

#include <memory>
#include <optional>

#include "gfx/art.hpp"
#include "gfx/theme_colours.hpp"
#include "world/events.hpp"
#include "world/world.hpp"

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
  WorldView(const Art& art, const world::Level& level, Theme theme, const world::World& world);
  WorldView(WorldView&& other) noexcept;
  WorldView& operator=(WorldView&& other) noexcept;
  ~WorldView();

  /// They hold until set again. Set them before `advance`.
  void setOptions(const ViewOptions& options);

  /// One sixtieth of a second passes, and the world is now this. Keep calling it, with no events, while the
  /// world is dead, cleared or being rewound. It notices a respawn or any other jump in time by itself.
  void advance(const world::World& world, const world::Events& events = {});
  /// Shows this world at once, with the camera on it and no particles left over.
  void cutTo(const world::World& world);

  /// Covers the screen. `fraction` is 0 at the world before the last `advance`, and 1 at the world after it.
  void draw(Canvas& canvas, float fraction = 1);
  /// The entire map at full size, from the canvas's top left corner.
  void drawWhole(Canvas& canvas);

  /// The part of the map that is on screen, in pixels.
  [[nodiscard]] Rect visible() const;
  /// The furthest that `lookAround` can usefully reach from here: x and y to `right()` and `bottom()`.
  [[nodiscard]] Rect lookRange() const;
  [[nodiscard]] Pixel onScreen(world::Point point) const;

 private:
  class Stage;
  std::unique_ptr<Stage> stage_;
};

}  // namespace echoes::gfx
