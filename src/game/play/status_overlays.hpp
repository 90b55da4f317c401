#pragma once

#include <array>

#include "game/context.hpp"

/// What is laid over a level, beside its HUD.
namespace echoes::game {

/// A few words on a plaque at the top of the screen.
void drawTopSign(gfx::Canvas& canvas, const gfx::Art& art, std::string_view words);

/// The level's time and, under it, the whole game's, at the right edge.
void drawTimer(gfx::Canvas& canvas, const gfx::Art& art, world::Steps level,
               std::optional<std::int64_t> game);

/// The five keys of the rules, as the player has them bound, lit while a script or a replay holds them.
class KeyDisplay {
 public:
  /// Call once a step. A key glows on for a moment, so that a single step's press can be seen.
  void step(world::Keys held);
  /// Centred on `middle`, and 17 px high.
  void draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel middle) const;

 private:
  std::array<float, world::kAllKeys.size()> glow_{};
};

}  // namespace echoes::game
