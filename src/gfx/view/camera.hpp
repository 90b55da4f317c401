#pragma once

#include <optional>

#include "gfx/view/coordinates.hpp"

namespace echoes::gfx {

/// How one room is shown, in pixels of the map.
struct Framing {
  /// Where the room begins.
  world::Cell start;
  /// Of the screen. It stays there while the spirit's feet are between the other two, and as they leave, the
  /// camera catches up with them.
  Vec2 corner;
  Vec2 stillFrom;
  Vec2 stillTo;
};

/// Which part of a map is on screen. Small moves and single jumps leave it still.
class Camera {
 public:
  /// It starts on `feet`. All are in pixels.
  Camera(Rect map, Rect screen, Vec2 feet, const std::optional<Framing>& framing = {});

  /// It eases there. With none, it centres on the spirit.
  void setFraming(const std::optional<Framing>& framing);

  /// One step. `look` is added to where it would be.
  void follow(Vec2 feet, bool grounded, Pixel look);

  /// The view at `fraction` of the way through the last step, in whole pixels. While it keeps pace with the
  /// spirit, the spirit keeps its pixel on screen; and it never goes against its own motion.
  [[nodiscard]] Rect view(float fraction = 1) const;
  /// The offsets that would move it: x and y to `right()` and `bottom()`.
  [[nodiscard]] Rect lookRange() const;

 private:
  struct AxisFrame {
    float edge = 0;
    float stillFrom = 0;
    float stillTo = 0;
  };

  struct Axis {
    /// The least and most that the screen's near edge may be.
    float least = 0;
    float most = 0;
    /// The point that it would centre on.
    float anchor = 0;
    float before = 0;
    float now = 0;
    float feetBefore = 0;
    float feet = 0;
    float half = 0;
    /// `before` and `now` in whole pixels.
    int shownBefore = 0;
    int shown = 0;
    std::optional<AxisFrame> frame;

    Axis(int mapLength, int screenLength, float start);
    /// Where the screen's near edge belongs, and the same in whole pixels.
    [[nodiscard]] float target() const;
    [[nodiscard]] float rest() const;
    void cutToRest();
    void follow(float next, float slackBefore, float slackAfter, int look);
    void settle();
    [[nodiscard]] int shownAt(float fraction) const;
  };

  Rect screen_;
  Axis across_;
  Axis down_;
};

}  // namespace echoes::gfx
