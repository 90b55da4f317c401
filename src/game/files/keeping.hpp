#pragma once

#include "game/context.hpp"
#include "game/scene_request.hpp"

/// Adds what has come from elsewhere to the player's own files, and says so once it is stored.
namespace echoes::game {

/// Its records go with it. The receipt's result is its `LevelStore::placeOf`.
Errands::Receipt keepLevel(Context& context, const ChosenLevel& level);
Errands::Receipt keepReplay(Context& context, const content::Replay& replay, const std::string& text);

/// The level, if it is being played with no file and so is gone once it is left.
[[nodiscard]] std::optional<ChosenLevel> unkept(const ChosenLevel& level);
/// A row for a menu.
[[nodiscard]] ui::Widget keepRow(Context& context, const ChosenLevel& level);

}  // namespace echoes::game
