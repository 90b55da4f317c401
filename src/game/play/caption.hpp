#pragma once

#include <string>

#include "game/context.hpp"

namespace echoes::game {

/// The one line of words at the foot of the screen. It stays long enough to be read, and then fades.
class Caption {
 public:
  /// Both are said when drawn, so their prompts follow the device in use. `aside` is a quieter line above.
  void show(std::string words, std::string aside = {});
  void dismiss();

  /// While `lingers`, its time does not run out.
  void step(bool lingers = false);
  /// It goes faint if it would hide `subject`, a place on the screen.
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

}  // namespace echoes::game
