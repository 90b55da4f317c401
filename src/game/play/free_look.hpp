#pragma once

#include "game/input.hpp"
#include "game/play/playfield.hpp"
#include "platform/input/controls.hpp"

namespace echoes::game {

/// Looking around a map that is larger than the screen: the look key with the directions, or the right stick.
class FreeLook {
 public:
  /// Follows the sticks, which are no actions.
  void handle(const Input& input);
  /// Moves the camera. True while the player is looking, and so not playing.
  bool step(const platform::StepInput& input, Playfield& field);
  /// Call when inputs have gone elsewhere for a while.
  void release() { pad_ = {}; }

 private:
  base::FlagSet<platform::PadButton, std::uint32_t> pad_;
  gfx::Pixel offset_;
};

/// Whether more than a sliver of the map is off screen.
[[nodiscard]] bool outgrowsScreen(const world::Level& level);

}  // namespace echoes::game
