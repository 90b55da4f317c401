#pragma once

#include "content/script/script_player.hpp"
#include "game/context.hpp"
#include "gfx/view/world_view.hpp"

namespace echoes::game {

/// A small room that plays itself over and over, so that a change to an option can be seen and heard.
class Preview {
 public:
  explicit Preview(Context& context);
  Preview(const Preview&) = delete;
  Preview& operator=(const Preview&) = delete;

  void step(bool audible);
  /// The room's floor, at full size. `area` is at most 352 x 96.
  void draw(gfx::Canvas& canvas, gfx::Rect area) const;

 private:
  Context* context_;
  world::Level level_;
  content::Script script_;
  content::ScriptPlayer player_;
  gfx::WorldView view_;
  /// Drawn afresh for each frame.
  mutable gfx::Texture screen_;
  /// In hundredths of a step: the time that the game's speed has let pass.
  int due_ = 0;
  int rested_ = 0;
};

}  // namespace echoes::game
