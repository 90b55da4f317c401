#pragma once

#include <array>

#include "game/context.hpp"
#include "game/touch/touch_controls.hpp"

/// What is laid over a level, beside its HUD.
namespace echoes::game {

/// A few words on a plaque at the top of the screen, clear of the timelines. A line feed starts a new line.
void drawTopSign(gfx::Canvas& canvas, const Context& context, std::string_view words);

/// The level's time and, under it, the whole game's, at the right edge.
void drawTimer(gfx::Canvas& canvas, const Context& context, world::Steps level,
               std::optional<std::int64_t> game);

/// The one line of words at the foot of the screen. It stays long enough to be read, and then fades.
class Caption {
 public:
  /// Their prompts are filled in when they are drawn, so as to follow the device in use. `aside` is a quieter
  /// line above.
  void show(std::string words, std::string aside = {});
  void dismiss();

  /// While `lingers`, its time does not run out.
  void step(bool lingers = false);
  /// It goes faint if it would hide `subject`, a place in the level's picture.
  void draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel subject) const;

  [[nodiscard]] bool showing() const { return left_ > 0; }
  /// In steps.
  [[nodiscard]] int age() const { return age_; }

 private:
  std::string words_;
  std::string aside_;
  int age_ = 0;
  int left_ = 0;
};

/// The five keys of the rules, as the player has them bound, lit while a script or a replay holds them.
class KeyDisplay {
 public:
  /// Call once a step. A key glows on for a moment, so that a single step's press can be seen.
  void step(world::Keys held);
  /// Centred on `middle`, and 17 px high.
  void draw(gfx::Canvas& canvas, const Context& context, gfx::Pixel middle) const;
  /// The actions of the keys that glow.
  [[nodiscard]] platform::Actions lit() const;

 private:
  std::array<float, world::kAllKeys.size()> glow_{};
};

}  // namespace echoes::game
