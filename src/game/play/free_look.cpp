#include "game/play/free_look.hpp"

#include <algorithm>

#include "gfx/view/coordinates.hpp"

namespace echoes::game {

void FreeLook::handle(const Input& input) {
  const auto* pad = input.as<platform::PadEvent>();
  if (!pad) return;
  if (pad->down && !input.action) {
    pad_.add(pad->button);
  } else {
    pad_.remove(pad->button);
  }
}

bool FreeLook::step(const platform::StepInput& input, Playfield& field) {
  using platform::Action;
  using enum platform::PadButton;
  constexpr int kPixelsPerStep = 6;
  const bool looking = outgrowsScreen(*field.level()) &&
                       (input.held.has(Action::Look) ||
                        pad_.hasAny({RightStickLeft, RightStickRight, RightStickUp, RightStickDown}));
  if (looking) {
    const auto pull = [&](Action action, decltype(pad_) buttons) {
      return input.held.has(action) || pad_.hasAny(buttons) ? kPixelsPerStep : 0;
    };
    const gfx::Rect range = field.view().lookRange();
    offset_.x += pull(Action::Right, {RightStickRight}) - pull(Action::Left, {RightStickLeft});
    offset_.y += pull(Action::Down, {RightStickDown}) - pull(Action::Jump, {RightStickUp, StickUp, Up});
    offset_ = {std::clamp(offset_.x, range.x, range.right()), std::clamp(offset_.y, range.y, range.bottom())};
  } else {
    offset_ = {};
  }
  field.setLookAround(offset_);
  return looking;
}

bool outgrowsScreen(const world::Level& level) {
  const gfx::Rect map = gfx::rectOf(level.grid());
  return map.width > gfx::kScreen.width + gfx::kTile || map.height > gfx::kScreen.height + gfx::kTile;
}

}  // namespace echoes::game
