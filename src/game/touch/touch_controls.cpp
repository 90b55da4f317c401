#include "game/touch/touch_controls.hpp"

#include "platform/input/touch_labels.hpp"

namespace echoes::game {
namespace {

gfx::TouchFace faceOf(const TouchButton& button) {
  using enum platform::Action;
  using Icon = gfx::TouchIcon;
  using Shape = gfx::TouchShape;
  if (button.looksUp()) return {Shape::Up};
  const std::string word = platform::touchLabelOf(button.action);
  switch (button.action) {
    case Left: return {Shape::Left};
    case Right: return {Shape::Right};
    case Down: return {Shape::Down};
    case Jump: return {Shape::AmberDisc, Icon::Jump, word};
    case Cast: return {Shape::CyanDisc, Icon::Echo, word};
    case Respawn: return {Shape::Plate, Icon::Retry, word};
    case Pause: return {Shape::Plate, Icon::Menu, word};
    case Rewind: return {Shape::Plate, Icon::Rewind, word};
    case FastForward: return {Shape::Plate, Icon::Hurry, word};
    case Look: return {Shape::Plate, Icon::Look, word};
    case Hint: break;
  }
  return {Shape::Plate, Icon::Hint, word};
}

}  // namespace

void TouchControls::draw(gfx::Canvas& canvas, const gfx::Art& art, TouchCues cues) const {
  for (const TouchButton& button : fingers.buttons()) {
    const bool lit = fingers.pressed(button) || cues.lit.has(button.action);
    look.draw(canvas, art, faceOf(button), button.box, lit, cues.idle.has(button.action) ? .35F : 1);
  }
}

}  // namespace echoes::game
