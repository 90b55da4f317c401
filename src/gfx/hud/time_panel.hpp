#pragma once

#include <optional>
#include <vector>

#include "gfx/art.hpp"
#include "world/world.hpp"

namespace echoes::gfx {

/// The most that the panel covers, from its corner: with two echoes.
inline constexpr Rect kTimePanel{0, 0, 208, 56};

struct TimePanelOptions {
  Pixel corner;
  /// Where the player is on the canvas. The echoes' timelines go faint if they would hide them.
  std::optional<Pixel> player;
  /// With foresight, how far beyond this world the picture is. The playhead goes there.
  std::optional<world::Steps> foreseen;
};

/// The HUD of a level. On top are the free places, what a cast made now would do, and the ember. Under them,
/// while an echo lives, is its timeline, on the same scale of seconds from now.
void drawTimePanel(Canvas& canvas, const Art& art, const world::Level& level, const world::World& world,
                   const TimePanelOptions& options = {});

/// Round the picture, while what it shows has not happened.
void drawForesightRim(Canvas& canvas, Rect picture);

[[nodiscard]] std::vector<Slot> timePanelSlots();

}  // namespace echoes::gfx
