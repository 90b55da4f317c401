#pragma once

#include "ui/layout.hpp"

namespace echoes::game {

/// Where the parts of the level select go.
struct SelectPlaces {
  gfx::Rect leave;
  /// The chapter's caption, and its title beneath.
  gfx::Rect heading;
  gfx::Rect tabs;
  gfx::Rect picture;
  gfx::Rect details;
  gfx::Rect cards;
};

/// Sideways, the tabs are down the left and the cards in a strip above `foot`, or a grid if there is room.
/// Upright, all is in one column, which ends in a grid of cards.
[[nodiscard]] SelectPlaces selectPlacesIn(const ui::Layout& layout, int foot);

}  // namespace echoes::game
