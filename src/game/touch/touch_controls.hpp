#pragma once

#include "game/touch/finger_router.hpp"
#include "gfx/hud/touch_art.hpp"

namespace echoes::game {

/// What a scene has to say about its controls.
struct TouchCues {
  /// These do nothing here, and are faint.
  platform::Actions idle;
  /// These are lit, as by a script that is playing.
  platform::Actions lit;
};

/// The stage as it is now, and the fingers on it. `Game` keeps it up to date, and a scene draws it.
struct TouchControls {
  Stage stage;
  FingerRouter fingers;
  gfx::TouchArt look;

  /// Those that are on the screen, which under a menu is none.
  void draw(gfx::Canvas& canvas, const gfx::Art& art, TouchCues cues) const;
};

}  // namespace echoes::game
