#pragma once

#include <functional>

#include "base/theme.hpp"
#include "game/touch/stage.hpp"
#include "gfx/canvas.hpp"
#include "gfx/paint/ramp.hpp"

namespace echoes::game {

/// Puts a level's 480 x 270 pixels where the stage has them.
class StagedPicture {
 public:
  /// `drawing` covers `gfx::kScreen`. Where that is not the whole canvas it gets a frame, on a ground of the
  /// theme's own dusk.
  void draw(gfx::Canvas& canvas, const Stage& stage, const gfx::Ramp& air,
            const std::function<void()>& drawing) const;

 private:
  /// Drawn afresh for each frame that needs it.
  mutable gfx::Texture inset_ =
      gfx::Texture::target(gfx::kScreen.width, gfx::kScreen.height, gfx::Texture::Cover::Opaque);
};

}  // namespace echoes::game
