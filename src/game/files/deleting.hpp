#pragma once

#include "game/context.hpp"
#include "game/scene_request.hpp"

/// Moves the player's own files to where Options can bring them back from, and says so once that is done.
namespace echoes::game {

Errands::Receipt deleteOwnFile(Context& context, const ListedFile& file);
Errands::Receipt deleteOwnPack(Context& context, const PlayedPack& pack);

}  // namespace echoes::game
