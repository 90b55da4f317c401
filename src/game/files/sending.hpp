#pragma once

#include <functional>

#include "game/context.hpp"

/// What goes out of the game.
namespace echoes::game {

/// Shares a link to the level, or its code where there is no address for one. Returns why it cannot.
[[nodiscard]] std::optional<std::string> shareLevel(Context& context, const content::LevelFile& level);
/// What to tell the player once what was shared is on the clipboard.
[[nodiscard]] std::string noticeOfCopy(std::string_view text);

/// A browser downloads it, and a desktop writes it into the player's downloads. `bytes` may be called on
/// another thread, and more than once.
void sendFile(Context& context, const std::string& name, std::function<std::string()> bytes);

/// Sends a pack's folder as one zip, once every solution is checked. Returns why it cannot.
[[nodiscard]] std::optional<std::string> sendPack(Context& context, const storage::Path& folder);

}  // namespace echoes::game
