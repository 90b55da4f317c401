#pragma once

#include <string>

#include "base/translation.hpp"
#include "platform/input/actions.hpp"

namespace echoes::platform {

/// What an action's touch control shows, and so what a prompt calls it.
[[nodiscard]] inline std::string touchLabelOf(Action action) {
  switch (action) {
    case Action::Left: return "◀";
    case Action::Right: return "▶";
    case Action::Down: return "▼";
    // Translators: each is the word on a small button, which has room for about six letters.
    case Action::Jump: return tr(msg("touch control", "Jump"));
    case Action::Cast: return tr(msg("touch control", "Echo"));
    case Action::Respawn: return tr(msg("touch control", "Retry"));
    case Action::Pause: return tr(msg("touch control", "Menu"));
    case Action::Rewind: return tr(msg("touch control", "Rewind"));
    case Action::FastForward: return tr(msg("touch control", "Hurry"));
    case Action::Look: return tr(msg("touch control", "Look"));
    case Action::Hint: break;
  }
  return tr(msg("touch control", "Hint"));
}

}  // namespace echoes::platform
