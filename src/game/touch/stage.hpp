#pragma once

#include <cstdint>
#include <vector>

#include "content/profile/settings.hpp"
#include "gfx/paint/rect.hpp"
#include "platform/input/actions.hpp"

namespace echoes::game {

struct TouchButton {
  enum class Kind : std::uint8_t {
    /// A direction. The one that points up is a second button for jump, which is there only to look up.
    Arrow,
    /// Jump or cast.
    Round,
    /// A small one that acts for as long as it is held.
    Held,
    /// A small one that acts once, when the finger lifts.
    Tapped,
  };

  platform::Action action = platform::Action::Jump;
  Kind kind = Kind::Round;
  gfx::Rect box;

  [[nodiscard]] bool looksUp() const { return kind == Kind::Arrow && action == platform::Action::Jump; }
  bool operator==(const TouchButton&) const = default;
};

/// Where a level and all that goes with it lie on the canvas. The defaults are a desktop's, where the
/// picture is the whole of it.
struct Stage {
  static constexpr int kHudHeight = 22;

  /// What the controls leave. Captions go beneath the picture if they fit, and else along its foot.
  gfx::Rect room = gfx::kScreen;
  /// Where the level's 480 x 270 pixels are shown.
  gfx::Rect picture = gfx::kScreen;
  /// The top of the HUD, which is as wide as the picture, and that of a sign.
  int hudTop = 0;
  int signTop = 4;
  /// None overlaps the room or another.
  std::vector<TouchButton> buttons;

  [[nodiscard]] gfx::Rect hud() const { return {picture.x, hudTop, picture.width, kHudHeight}; }
  /// Above the HUD if there is room for three lines, and else just beneath it.
  [[nodiscard]] int toastTop() const { return hudTop - room.y >= 45 ? room.y + 2 : hudTop + 28; }
  /// Where one of the level's 480 x 270 pixels is shown.
  [[nodiscard]] gfx::Pixel onCanvas(gfx::Pixel at) const {
    return picture.corner() +
           gfx::Pixel{at.x * picture.width / gfx::kScreen.width, at.y * picture.width / gfx::kScreen.width};
  }
};

/// The largest picture that fits, with the HUD and captions outside it as far as there is room.
[[nodiscard]] Stage stageIn(gfx::Rect room);
/// The controls go at the sides of the screen or along its foot, whichever leaves the larger picture. None is
/// narrower or lower than `leastTarget`.
[[nodiscard]] Stage stageWithControls(gfx::Rect screen, int leastTarget, content::TouchSettings settings);

}  // namespace echoes::game
