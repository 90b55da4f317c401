#pragma once

#include "game/context.hpp"
#include "game/ui/menu_item.hpp"

/// The pages of the options that are plain lists. Each item changes the keeper's settings.
namespace echoes::game {

[[nodiscard]] MenuItems assistOptions(Context& context);
[[nodiscard]] MenuItems soundOptions(Context& context);
[[nodiscard]] MenuItems pictureOptions(Context& context);
/// `erase` asks whether to erase the player's progress.
[[nodiscard]] MenuItems gameOptions(Context& context, std::function<void()> erase);

}  // namespace echoes::game
