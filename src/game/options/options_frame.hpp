#pragma once

#include "ui/layout.hpp"

namespace echoes::game {

/// All of the options' screen but its page.
struct OptionsFrame {
  /// Rows. The last is the way back, and the open one is `chosen`.
  ui::Widgets sections;
  /// The top of the prompts.
  int foot = 0;
  /// The room that the tips need at a given width, so that nothing moves as they change.
  std::function<int(int width)> tipHeight;
  gfx::Colour tipColour;
};

/// The sections are a list beside the page or, for a finger, tabs above it. Returns where the page goes.
[[nodiscard]] gfx::Rect layOutOptionsFrame(ui::Layout& layout, OptionsFrame frame);

}  // namespace echoes::game
